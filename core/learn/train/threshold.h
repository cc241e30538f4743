// Turning probabilities into answers.
#pragma once

#include <cstdint>
#include <optional>
#include <span>
#include <vector>

#include "core/base/matrix.h"
#include "core/numeric/roc.h"

namespace credence::learn {

struct ThresholdRule {
  enum class By {
    kFScore,       // The highest F-score of the positive class.
    kValue,        // `value` itself.
    kFalseAlarms,  // The most positives found with a false-alarm rate of at most `value`.
    kCost,         // The least of `value` x misses + false alarms.
  };

  By by = By::kFScore;
  double value = 0;
};

// One class against the rest, by its probability.
std::vector<numeric::RocPoint> ClassCurve(const Matrix<double>& probabilities,
                                          std::span<const uint32_t> labels, uint32_t of_class);

// The least probability that counts as positive at this point of the curve: halfway to the next
// point's, so that new rows have room on both sides.
double ThresholdAt(std::span<const numeric::RocPoint> curve, size_t point);

double ChooseThreshold(std::span<const numeric::RocPoint> curve, const ThresholdRule& rule);

// The threshold with the best F-score for the rare class, so that it is not ignored. Of two classes
// that are about even, neither is rare, and the threshold is a half. Among more classes there is
// none unless the positive class is rare, and gains more recall by it than the others lose.
std::optional<double> DefaultThreshold(const Matrix<double>& probabilities,
                                       std::span<const uint32_t> labels, uint32_t positive);

// For each row the positive class if its probability reaches the threshold, or else the likeliest
// other class. With no threshold, the likeliest class. The first wins a tie.
std::vector<uint32_t> Decide(const Matrix<double>& probabilities, uint32_t positive,
                             std::optional<double> threshold);

}  // namespace credence::learn
