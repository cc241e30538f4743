#include "core/learn/forest/learner.h"

#include "core/learn/forest/forest.h"

namespace credence::learn {
namespace {

std::vector<Parameter> Parameters() {
  const forest::Options initial;
  return {
      {.name = "trees",
       .title = "Trees",
       .help = "More trees give steadier scores.",
       .kind = ParameterKind::kInteger,
       .initial = 1.0 * initial.trees,
       .min = 1,
       .max = 10000},
      {.name = "candidates",
       .title = "Candidate columns",
       .help = "How many columns a node tries; 0 takes the square root of their number.",
       .kind = ParameterKind::kInteger,
       .initial = 1.0 * initial.candidates,
       .min = 0},
      {.name = "thresholds",
       .title = "Thresholds",
       .help = "How many a node draws for each of those columns; more find sharp edges.",
       .kind = ParameterKind::kInteger,
       .initial = 1.0 * initial.thresholds,
       .min = 1,
       .max = 100},
      {.name = "leaf-rows",
       .title = "Rows in a leaf",
       .help = "The fewest; more is smoother.",
       .kind = ParameterKind::kInteger,
       .initial = 1.0 * initial.leaf_rows,
       .min = 1,
       .max = 1e6},
      {.name = "sample",
       .title = "Sample",
       .help = "The share of the rows that a tree sees; the rest serve calibration.",
       .initial = initial.sample,
       .min = 0.01,
       .max = 1},
      {.name = "tree-rows",
       .title = "Rows for a tree",
       .help = "About the most rows that a tree sees, which bounds the model's size.",
       .kind = ParameterKind::kInteger,
       .initial = 1.0 * initial.tree_rows,
       .min = 10},
      {.name = "majority",
       .title = "Largest majority",
       .help = "A tree sees at most this many rows of the largest class for each other row; 0 is "
               "no limit.",
       .initial = initial.majority,
       .min = 0,
       .max = 1e6},
      {.name = "weigh-classes",
       .title = "Weigh classes",
       .help = "Weighs the rows so that each class counts the same.",
       .kind = ParameterKind::kFlag,
       .initial = initial.weigh_classes},
  };
}

Fit FitWith(const Examples& examples, const Settings& settings, Random random,
            const Context& context) {
  const auto count = [&](std::string_view name) {
    return static_cast<size_t>(settings.Integer(name));
  };
  return forest::FitForest(examples,
                           {.trees = count("trees"),
                            .candidates = count("candidates"),
                            .thresholds = count("thresholds"),
                            .leaf_rows = count("leaf-rows"),
                            .sample = settings.Number("sample"),
                            .tree_rows = count("tree-rows"),
                            .majority = settings.Number("majority"),
                            .weigh_classes = settings.Flag("weigh-classes"),
                            .hold_out = settings.Flag("calibrate")},
                           random, context);
}

}  // namespace

Learner ForestLearner() {
  // The trees see only the order of a column's values.
  return {{"forest", "Forest", "Averages the votes of many randomised decision trees.",
           WithPipeline(Parameters(), {.scaling = "none", .paper_scaling = "none"})},
          FitWith,
          forest::LoadForest};
}

}  // namespace credence::learn
