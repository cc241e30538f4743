#include "core/evaluate/measures.h"

#include <algorithm>
#include <cmath>

#include "core/learn/learner.h"
#include "core/learn/train/threshold.h"

namespace credence::evaluate {

Decisions MeasureDecisions(std::span<const uint32_t> answers, std::span<const uint32_t> labels,
                           uint32_t classes) {
  Decisions decisions = {.confusion = {classes, classes}};
  for (size_t row = 0; row < labels.size(); ++row) ++decisions.confusion(labels[row], answers[row]);
  const std::vector<uint32_t> actual = learn::CountClasses(labels, classes);
  const std::vector<uint32_t> called = learn::CountClasses(answers, classes);
  const auto rows = static_cast<double>(labels.size());
  double tested_classes = 0;
  for (uint32_t of_class = 0; of_class < classes; ++of_class) {
    const double found = decisions.confusion(of_class, of_class);
    const double alarms = called[of_class] - found;
    const double others = rows - actual[of_class];
    decisions.per_class.push_back(
        {numeric::RateClass(found, called[of_class], actual[of_class], rows), actual[of_class],
         numeric::Ratio(alarms, others), numeric::Ratio(others - alarms, rows - called[of_class])});
    decisions.accuracy += found;
    if (actual[of_class] == 0) continue;
    decisions.balanced_accuracy += decisions.per_class.back().recall;
    ++tested_classes;
  }
  decisions.accuracy /= rows;
  decisions.balanced_accuracy /= tested_classes;
  return decisions;
}

Errors MeasureErrors(const Matrix<double>& probabilities, std::span<const uint32_t> labels) {
  double absolute = 0;
  double squared = 0;
  for (size_t row = 0; row < labels.size(); ++row) {
    for (size_t of_class = 0; of_class < probabilities.Columns(); ++of_class) {
      const double error = probabilities(row, of_class) - (labels[row] == of_class ? 1 : 0);
      absolute += std::abs(error);
      squared += error * error;
    }
  }
  const auto rows = static_cast<double>(labels.size());
  const auto classes = static_cast<double>(probabilities.Columns());
  return {.mae = absolute / (rows * classes),
          .rmse = std::sqrt(squared / (rows * classes)),
          .brier = squared / (classes == 2 ? 2 * rows : rows)};
}

Curve ThinCurve(std::span<const numeric::RocPoint> curve) {
  constexpr double kStep = 0.004;
  const double positives = std::max(1U, curve.back().true_positives);
  const double negatives = std::max(1U, curve.back().false_positives);
  const auto length_to = [&](size_t point) {
    return curve[point].true_positives / positives + curve[point].false_positives / negatives;
  };
  Curve thinned;
  size_t kept = 0;
  for (size_t point = 0; point < curve.size(); ++point) {
    const bool inner = point > 0 && point + 1 < curve.size();
    if (inner && length_to(point + 1) - length_to(kept) <= kStep) continue;
    kept = point;
    const double found = curve[point].true_positives;
    thinned.threshold.push_back(learn::ThresholdAt(curve, point));
    thinned.false_positive_rate.push_back(curve[point].false_positives / negatives);
    thinned.recall.push_back(found / positives);
    thinned.precision.push_back(point == 0 ? 1 : found / (found + curve[point].false_positives));
  }
  return thinned;
}

std::vector<CalibrationBin> CalibrationBins(std::span<const numeric::RocPoint> curve) {
  constexpr uint32_t kBins = 10;
  constexpr uint32_t kLeastRows = 10;
  const auto rows_to = [&](size_t point) {
    return curve[point].true_positives + curve[point].false_positives;
  };
  const uint32_t total = rows_to(curve.size() - 1);
  const uint32_t due = std::max(kLeastRows, total / kBins);
  std::vector<CalibrationBin> bins(1);
  for (size_t point = curve.size() - 1; point > 0; --point) {
    if (bins.back().rows >= due && 2 * rows_to(point) >= due) bins.emplace_back();
    const uint32_t rows = rows_to(point) - rows_to(point - 1);
    bins.back().rows += rows;
    bins.back().predicted += rows * curve[point].threshold;
    bins.back().observed += curve[point].true_positives - curve[point - 1].true_positives;
  }
  for (CalibrationBin& bin : bins) {
    bin.predicted /= bin.rows;
    bin.observed /= bin.rows;
  }
  return bins;
}

}  // namespace credence::evaluate
