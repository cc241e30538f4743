#include "core/learn/auto/plans.h"

#include <algorithm>
#include <cmath>

#include "core/learn/auto/sample.h"
#include "core/learn/svm/gamma.h"
#include "core/numeric/quantile.h"

namespace credence::learn::ensemble {
namespace {

// A twin SVM has planes for each pair of classes, so its cost grows with their square.
constexpr uint32_t kMaxSvmClasses = 40;
constexpr uint32_t kMaxClassesOfSecondSvm = 12;
constexpr uint32_t kMaxTunedClasses = 6;

// More rows add little to a twin SVM with a few hundred basis rows, and much to its cost.
constexpr double kSvmRows = 30000;

// The rows on which the immune learner's cells evolve. All rows then fill their territories.
constexpr double kImmuneRows = 2000;

struct SvmShape {
  double width = 1;     // Times the automatic gamma.
  double ridge = 0.03;  // For each basis row of a class.
};

Plan SvmPlan(std::string_view title, View view, const Examples& examples, SvmShape shape,
             double basis_rows) {
  const double gamma = shape.width * svm::AutomaticGamma(numeric::KernelKind::kGaussian, examples);
  // More folds bring the held-out scores nearer to the model's own, and cost little with few pairs.
  const double folds = examples.classes <= 3 ? 10 : 4;
  const double smallest = std::ranges::min(CountClasses(examples.labels, examples.classes));
  return {title,
          kSvm,
          view,
          {{"gamma", std::min(gamma, 1e12)},
           {"ridge", shape.ridge * basis_rows},
           {"basis-rows", basis_rows},
           {"calibration-folds", folds},
           {"balance", std::max(kSvmRows / examples.classes / smallest, 1.0)}}};
}

// More rows support a finer basis, and more classes each get less of it.
double BasisRows(const Examples& examples) {
  const double all = std::clamp(static_cast<double>(examples.labels.size()) / 12, 200.0, 500.0);
  return std::round(std::clamp(all / std::sqrt(2.0 * examples.classes), 20.0, 250.0));
}

// Each pair of classes is solved alone, so what suits the commonest few will suit the rest.
Examples TuningSample(const Examples& examples, Random random) {
  const std::vector<uint32_t> counts = CountClasses(examples.labels, examples.classes);
  const std::vector<uint32_t> order =
      numeric::SortedOrder(std::vector<double>(counts.begin(), counts.end()));
  const uint32_t classes = std::min(examples.classes, kMaxTunedClasses);
  std::vector<uint32_t> places(examples.classes, classes);
  double available = 0;
  for (uint32_t place = 0; place < classes; ++place) {
    const uint32_t label = order[examples.classes - 1 - place];
    places[label] = place;
    available += counts[label];
  }
  const double wanted = std::min(12000.0 / classes, 4000.0);
  const double share = std::min(wanted / available, 1.0);
  std::vector<uint32_t> rows =
      SampleGroups(examples,
                   static_cast<size_t>(share * static_cast<double>(examples.labels.size())), random)
          .train;
  std::erase_if(rows, [&](uint32_t row) { return places[examples.labels[row]] == classes; });
  Examples sample = TakeExamples(examples, rows);
  for (uint32_t& label : sample.labels) label = places[label];
  sample.classes = classes;
  return sample;
}

// Walks from the default along gamma, then along the ridge, while the held-out loss falls by more
// than noise would explain. Each try has the same rows, folds and basis, all smaller than the
// fit's.
SvmShape TuneSvm(const Examples& examples, Random random, const Context& context) {
  constexpr double kLeastGain = 0.01;
  constexpr int kMaxSteps = 3;
  const Examples sample = TuningSample(examples, random.Fork(0));
  const double basis_rows = std::round(0.6 * BasisRows(sample));
  const auto loss = [&](SvmShape shape) {
    const std::optional<Candidate> tried =
        FitMember(SvmPlan("", View::kPlain, sample, shape, basis_rows), sample, random.Fork(1),
                  context.Part(0.12));
    return tried ? tried->loss : 0;
  };
  SvmShape best;
  double least = loss(best);
  const auto walk = [&](double SvmShape::* setting, double factor) {
    int steps = 0;
    for (; steps < kMaxSteps; ++steps) {
      SvmShape next = best;
      next.*setting *= factor;
      const double found = loss(next);
      if (found >= least * (1 - kLeastGain)) break;
      best = next;
      least = found;
    }
    return steps > 0;
  };
  if (!walk(&SvmShape::width, 3)) walk(&SvmShape::width, 1.0 / 3);
  if (!walk(&SvmShape::ridge, 0.1)) walk(&SvmShape::ridge, 10);
  return best;
}

// Each tree of a large table is steadier, and takes more room in the model.
double CountTrees(const Examples& examples, const Options& options) {
  constexpr double kLargeTable = 10000;
  constexpr double kFewest = 100;
  const auto trees = static_cast<double>(options.trees);
  const double share = std::sqrt(kLargeTable / static_cast<double>(examples.labels.size()));
  return std::min(trees, std::round(std::max(share * trees, kFewest)));
}

// Where few of many columns matter, a node must try many to meet one.
double ManyColumns(const Examples& examples) {
  const auto columns = static_cast<double>(examples.layout.Columns());
  return std::ceil(std::min(std::max(columns / 3, std::sqrt(columns)), 6 * std::sqrt(columns)));
}

}  // namespace

std::vector<Plan> ChoosePlans(const Examples& plain, const Examples& rich, const Options& options,
                              Random random, const Context& context) {
  const double trees = CountTrees(plain, options);
  const double many = ManyColumns(plain);
  std::vector<Plan> plans = {
      {"smooth forest", kForest, View::kRich, {{"trees", trees}, {"leaf-rows", 3.0}}},
      {"fine forest",
       kForest,
       View::kPlain,
       {{"trees", trees},
        {"leaf-rows", 1.0},
        {"candidates", many},
        {"majority", 0.0},
        {"weigh-classes", false}}},
      // Greedy trees are much alike, so fewer will do.
      {"sharp forest",
       kForest,
       View::kPlain,
       {{"trees", std::max(std::round(trees / 2), 50.0)},
        {"leaf-rows", 3.0},
        {"candidates", std::max(many, 16.0)},
        {"thresholds", 8.0},
        {"majority", 0.0},
        {"weigh-classes", false}}},
      {"immune learner", kImmune, View::kPlain, {{"max-rows", kImmuneRows}}}};
  if (plain.classes > kMaxSvmClasses) return plans;

  const SvmShape shape = options.tune ? TuneSvm(plain, random, context) : SvmShape();
  plans.push_back(SvmPlan("twin SVM", View::kPlain, plain, shape, BasisRows(plain)));
  if (&rich != &plain && plain.classes <= kMaxClassesOfSecondSvm) {
    plans.push_back(
        SvmPlan("twin SVM with derived columns", View::kRich, rich, shape, BasisRows(rich)));
  }
  return plans;
}

}  // namespace credence::learn::ensemble
