// Shares of counts. One that has nothing to divide by is NaN.
#pragma once

#include <cmath>
#include <limits>
#include <utility>

#include "core/base/fields.h"

namespace credence::numeric {

inline constexpr double kUndefined = std::numeric_limits<double>::quiet_NaN();

// The normal quantile that leaves 2.5% in each tail.
inline constexpr double kZ95 = 1.959963984540054;

inline MaybeNumber Ratio(double part, double whole) {
  return whole == 0 ? kUndefined : part / whole;
}

// Van Rijsbergen's measure, in which recall counts `beta` times as much as precision.
inline MaybeNumber FScore(double hits, double misses, double alarms, double beta = 1) {
  const double weighed = (1 + beta * beta) * hits;
  return Ratio(weighed, weighed + beta * beta * misses + alarms);
}

// One class against the rest.
struct ClassRates {
  MaybeNumber precision = kUndefined;  // Also called the positive predictive value.
  MaybeNumber recall = kUndefined;     // Also called the true-positive rate, or sensitivity.
  MaybeNumber f_score = kUndefined;
  MaybeNumber specificity = kUndefined;
};

// Of `cases`, `actual` are of the class, `called` were said to be, and `hits` are both.
inline ClassRates RateClass(double hits, double called, double actual, double cases) {
  return {Ratio(hits, called), Ratio(hits, actual), FScore(hits, actual - hits, called - hits),
          Ratio(cases - actual - called + hits, cases - actual)};
}

// Wilson's (1927) 95% interval for a share of `cases`.
inline std::pair<double, double> WilsonInterval(double share, double cases) {
  const double extra = kZ95 * kZ95 / cases;
  const double centre = share + extra / 2;
  const double reach = std::sqrt(extra * (share * (1 - share) + extra / 4));
  return {(centre - reach) / (1 + extra), (centre + reach) / (1 + extra)};
}

}  // namespace credence::numeric
