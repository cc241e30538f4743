// A running mean and variance.
#pragma once

#include <algorithm>
#include <cmath>

#include "core/numeric/ratio.h"

namespace credence::numeric {

// Welford's (1962) recurrence. Unlike a sum of squares, it keeps its digits far from 0.
class Dispersion {
 public:
  void Add(double value) {
    const double step = value - mean_;
    mean_ += step / ++count_;
    squares_ += step * (value - mean_);
  }

  [[nodiscard]] double Count() const { return count_; }
  // These two are NaN with no values.
  [[nodiscard]] double Mean() const { return count_ > 0 ? mean_ : kUndefined; }
  [[nodiscard]] double Deviation() const { return std::sqrt(Ratio(squares_, count_)); }
  // With Bessel's correction; 0 for one value.
  [[nodiscard]] double SampleDeviation() const {
    return std::sqrt(squares_ / std::max(1.0, count_ - 1));
  }

 private:
  double count_ = 0;
  double mean_ = 0;
  double squares_ = 0;
};

}  // namespace credence::numeric
