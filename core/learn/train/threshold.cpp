#include "core/learn/train/threshold.h"

#include <algorithm>
#include <cmath>
#include <numeric>

#include "core/learn/learner.h"
#include "core/numeric/ratio.h"

namespace credence::learn {
namespace {

// Higher is better.
double Merit(const numeric::RocPoint& point, const numeric::RocPoint& all,
             const ThresholdRule& rule) {
  const double found = point.true_positives;
  const double alarms = point.false_positives;
  if (rule.by == ThresholdRule::By::kCost) return rule.value * found - alarms;
  if (rule.by == ThresholdRule::By::kFalseAlarms) {
    return alarms == 0 || alarms / all.false_positives <= rule.value ? found : -1;
  }
  return found == 0 ? 0 : numeric::FScore(found, all.true_positives - found, alarms);
}

double SumOfRecalls(std::span<const uint32_t> answers, std::span<const uint32_t> labels,
                    size_t classes) {
  const std::vector<uint32_t> counts = CountClasses(labels, static_cast<uint32_t>(classes));
  double sum = 0;
  for (size_t row = 0; row < labels.size(); ++row) {
    if (answers[row] == labels[row]) sum += 1.0 / counts[labels[row]];
  }
  return sum;
}

}  // namespace

std::vector<numeric::RocPoint> ClassCurve(const Matrix<double>& probabilities,
                                          std::span<const uint32_t> labels, uint32_t of_class) {
  std::vector<double> scores(labels.size());
  std::vector<uint8_t> positive(labels.size());
  for (size_t row = 0; row < labels.size(); ++row) {
    scores[row] = probabilities(row, of_class);
    positive[row] = labels[row] == of_class ? 1 : 0;
  }
  return numeric::RocCurve(scores, positive);
}

double ThresholdAt(std::span<const numeric::RocPoint> curve, size_t point) {
  if (point + 1 == curve.size()) return 0;
  const double next = curve[point + 1].threshold;
  const double halfway = std::midpoint(std::min(curve[point].threshold, 1.0), next);
  return std::max(halfway, std::nextafter(next, 2.0));
}

double ChooseThreshold(std::span<const numeric::RocPoint> curve, const ThresholdRule& rule) {
  if (rule.by == ThresholdRule::By::kValue) return rule.value;
  const auto best = std::ranges::max_element(
      curve, {}, [&](const numeric::RocPoint& point) { return Merit(point, curve.back(), rule); });
  return ThresholdAt(curve, static_cast<size_t>(best - curve.begin()));
}

std::optional<double> DefaultThreshold(const Matrix<double>& probabilities,
                                       std::span<const uint32_t> labels, uint32_t positive) {
  constexpr double kLeastEvenShare = 0.4;
  const size_t classes = probabilities.Columns();
  const double share = static_cast<double>(std::ranges::count(labels, positive)) /
                       static_cast<double>(labels.size());
  const auto best_for = [&](uint32_t of_class) {
    return ChooseThreshold(ClassCurve(probabilities, labels, of_class), {});
  };
  if (classes == 2) {
    if (share < kLeastEvenShare) return best_for(positive);
    return 1 - share < kLeastEvenShare ? std::max(0.0, 1 - best_for(1 - positive)) : 0.5;
  }
  if (share > 0.5 / static_cast<double>(classes)) return std::nullopt;
  const double threshold = best_for(positive);
  const auto recalls = [&](std::optional<double> at) {
    return SumOfRecalls(Decide(probabilities, positive, at), labels, classes);
  };
  return recalls(threshold) > recalls(std::nullopt) ? std::optional(threshold) : std::nullopt;
}

std::vector<uint32_t> Decide(const Matrix<double>& probabilities, uint32_t positive,
                             std::optional<double> threshold) {
  std::vector<uint32_t> answers(probabilities.Rows(), positive);
  for (size_t row = 0; row < answers.size(); ++row) {
    if (threshold && probabilities(row, positive) >= *threshold) continue;
    double highest = -1;
    for (uint32_t of_class = 0; of_class < probabilities.Columns(); ++of_class) {
      if ((threshold && of_class == positive) || probabilities(row, of_class) <= highest) continue;
      highest = probabilities(row, of_class);
      answers[row] = of_class;
    }
  }
  return answers;
}

}  // namespace credence::learn
