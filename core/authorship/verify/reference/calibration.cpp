#include "core/authorship/verify/reference/calibration.h"

#include <algorithm>
#include <cmath>

#include "core/numeric/dispersion.h"
#include "core/numeric/logistic.h"

namespace credence::authorship {
namespace {

constexpr double kCommonRidge = 0.3;  // On the weight that all measures share.

}  // namespace

double Scale::Standard(size_t measure, double value) const {
  return std::clamp((value - centres[measure]) / deviations[measure], -4.0, 4.0);
}

double Scale::LogRatio(std::span<const double> measures) const {
  double sum = intercept;
  for (size_t measure = 0; measure < measures.size(); ++measure) {
    sum += Support(measure, measures[measure]);
  }
  return sum;
}

std::optional<Scale> FitScale(std::span<const Example> examples, const Origins& judged,
                              double ridge) {
  std::vector<const Example*> used;
  std::vector<double> targets;
  for (const Example& example : examples) {
    if (example.origins.Overlaps(judged)) continue;
    used.push_back(&example);
    targets.push_back(example.same ? 1 : 0);
  }
  const auto count = static_cast<double>(used.size());
  const auto same = static_cast<double>(std::ranges::count(targets, 1));
  const double rarer = std::min(same, count - same);
  if (rarer < kFewestOfEachKind) return std::nullopt;

  Scale scale;
  scale.least_ratio = 1.5;
  scale.most_ratio = std::min(100.0, rarer);
  const size_t measures = used.front()->measures.size();
  const double common = std::sqrt(ridge / kCommonRidge) / static_cast<double>(measures);
  Matrix<double> rows(used.size(), measures + 1);
  for (size_t measure = 0; measure < measures; ++measure) {
    numeric::Dispersion values;
    for (const Example* example : used) values.Add(example->measures[measure]);
    scale.centres.push_back(values.Mean());
    scale.deviations.push_back(std::max(1e-9, values.Deviation()));
    for (size_t row = 0; row < used.size(); ++row) {
      rows(row, measure) = scale.Standard(measure, used[row]->measures[measure]);
      rows(row, measures) += common * rows(row, measure);
    }
  }
  std::vector<double> balance;
  balance.reserve(targets.size());
  for (const double target : targets) {
    balance.push_back(count / 2 / (target > 0 ? same : count - same));
  }
  const numeric::Logistic fit = numeric::FitLogistic(rows, targets, ridge, balance);
  for (size_t measure = 0; measure < measures; ++measure) {
    scale.weights.push_back(fit.weights[measure] + common * fit.weights[measures]);
  }
  scale.intercept = fit.intercept;
  return scale;
}

TrackRecord CrossValidate(std::span<const Example> examples, const Context& context) {
  std::vector<Weight> weights(examples.size());
  ParallelFor(context, examples.size(), 1, [&](size_t index, size_t /*end*/) {
    const std::optional<Scale> scale = FitScale(examples, examples[index].origins);
    if (scale) weights[index] = scale->Weigh(examples[index].measures);
  });
  TrackRecord record;
  for (size_t index = 0; index < examples.size(); ++index) {
    record.Add(weights[index], examples[index].same);
  }
  return record;
}

}  // namespace credence::authorship
