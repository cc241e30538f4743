#include "core/numeric/roc.h"

#include <limits>
#include <ranges>

#include "core/numeric/quantile.h"

namespace credence::numeric {

std::vector<RocPoint> RocCurve(std::span<const double> scores, std::span<const uint8_t> positive) {
  std::vector<RocPoint> curve = {{.threshold = std::numeric_limits<double>::infinity()}};
  const std::vector<uint32_t> order = SortedOrder(scores);
  for (const uint32_t index : std::views::reverse(order)) {
    if (curve.size() == 1 || scores[index] != curve.back().threshold) {
      curve.push_back({scores[index], curve.back().true_positives, curve.back().false_positives});
    }
    ++(positive[index] != 0 ? curve.back().true_positives : curve.back().false_positives);
  }
  return curve;
}

double Auc(std::span<const RocPoint> curve) {
  double twice_area = 0;
  for (size_t index = 1; index < curve.size(); ++index) {
    const RocPoint& from = curve[index - 1];
    const RocPoint& to = curve[index];
    twice_area += (static_cast<double>(from.true_positives) + to.true_positives) *
                  (to.false_positives - from.false_positives);
  }
  return twice_area / (2.0 * curve.back().true_positives * curve.back().false_positives);
}

double Auc(std::span<const double> scores, std::span<const uint8_t> positive) {
  return Auc(RocCurve(scores, positive));
}

double AveragePrecision(std::span<const RocPoint> curve) {
  double sum = 0;
  for (size_t index = 1; index < curve.size(); ++index) {
    const double found = curve[index].true_positives;
    sum +=
        (found - curve[index - 1].true_positives) * found / (found + curve[index].false_positives);
  }
  return sum / curve.back().true_positives;
}

}  // namespace credence::numeric
