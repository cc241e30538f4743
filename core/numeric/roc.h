// How well scores rank positive cases above negative ones. Tied scores are treated as scikit-learn
// treats them. No score may be NaN.
#pragma once

#include <cstdint>
#include <span>
#include <vector>

namespace credence::numeric {

// The cases whose score is at least `threshold`.
struct RocPoint {
  double threshold = 0;
  uint32_t true_positives = 0;
  uint32_t false_positives = 0;
};

// A first point at infinity, then one for each distinct score, falling; so the last point counts
// all cases. `positive` is 0 or 1 for each score. O(n).
std::vector<RocPoint> RocCurve(std::span<const double> scores, std::span<const uint8_t> positive);

// The chance that a positive case outscores a negative one, a tie counting half. NaN unless there
// are cases of both kinds.
double Auc(std::span<const RocPoint> curve);
double Auc(std::span<const double> scores, std::span<const uint8_t> positive);

// The mean over positive cases of the precision at their score. NaN if there are none.
double AveragePrecision(std::span<const RocPoint> curve);

}  // namespace credence::numeric
