#include "core/learn/auto/learner.h"

#include "core/learn/auto/ensemble.h"

namespace credence::learn {
namespace {

std::vector<Parameter> Parameters() {
  const ensemble::Options initial;
  return {
      {.name = "trees",
       .title = "Trees",
       .help = "The most trees in each of the three forests.",
       .kind = ParameterKind::kInteger,
       .initial = static_cast<double>(initial.trees),
       .min = 50,
       .max = 10000},
      {.name = "derive",
       .title = "Derive columns",
       .help = "Adds ratios, residuals and marks of filled-in values for some of the members.",
       .kind = ParameterKind::kFlag,
       .initial = initial.derive},
      {.name = "tune",
       .title = "Tune",
       .help = "Searches for the twin SVM's gamma and ridge within the training rows.",
       .kind = ParameterKind::kFlag,
       .initial = initial.tune},
  };
}

Fit FitWith(const Examples& examples, const Settings& settings, Random random,
            const Context& context) {
  return ensemble::FitEnsemble(examples,
                               {.trees = static_cast<size_t>(settings.Integer("trees")),
                                .derive = settings.Flag("derive"),
                                .tune = settings.Flag("tune")},
                               random, context);
}

}  // namespace

Learner AutoLearner() {
  // It takes ranks itself, after the ratios of the unscaled columns.
  return {{"auto", "Automatic",
           "Tunes twin SVMs, an immune learner and forests, and fuses their evidence.",
           WithPipeline(Parameters(), {.scaling = "none", .paper_scaling = "none"})},
          FitWith,
          ensemble::LoadEnsemble};
}

}  // namespace credence::learn
