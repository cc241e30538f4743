// Measures with their uncertainty. Each is kept with every case's influence on it (the
// infinitesimal jackknife), from which intervals and paired tests follow in linear time. For the
// AUC that is the method of DeLong, DeLong and Clarke-Pearson (1988). We add up influences within a
// group, as its rows are not independent. The uncertainty is that of the tested rows: it leaves out
// how the models would vary with other training rows.
#pragma once

#include <cstdint>
#include <span>
#include <vector>

#include "core/base/fields.h"
#include "core/base/matrix.h"

namespace credence::evaluate {

// Tested rows. `groups` is as in Examples.
struct Truth {
  std::span<const uint32_t> labels;
  std::span<const uint32_t> groups;
  uint32_t positive = 0;
};

// A measure from 0 to 1, or NaN where it is undefined.
struct Statistic {
  double value = 0;
  std::vector<double> influence = {};  // For each group or row.
  double cases = 0;  // How many rows it rests on: for a ranking, the rarer kind's.
};

struct RankingStatistics {
  Statistic auc;
  Statistic average_precision;
};

// Of the positive class if there are two, or else the mean over the classes that have tested rows,
// each against the rest.
RankingStatistics MeasureRanking(const Matrix<double>& probabilities, const Truth& truth);

// The value of MeasureRanking's AUC alone.
double MeanAuc(const Matrix<double>& probabilities, std::span<const uint32_t> labels,
               uint32_t positive);

Statistic MeasureAccuracy(std::span<const uint32_t> answers, const Truth& truth);

// A measure with its 95% interval.
struct Estimate {
  MaybeNumber value = 0;
  MaybeNumber low = 0;
  MaybeNumber high = 0;
};

// A 95% interval, symmetric in log odds. At 0 and 1 it is Wilson's.
Estimate Interval(const Statistic& statistic);

// One measure less another, with a paired test.
struct Difference : Estimate {
  MaybeNumber p = 0;           // Two-sided.
  MaybeNumber adjusted_p = 0;  // After Holm's correction for all the pairs.
};

// a - b, both measured on the same rows.
Difference Subtract(const Statistic& a, const Statistic& b);

// Holm's (1979) correction for making all of these tests.
void AdjustByHolm(std::vector<Difference*> differences);

}  // namespace credence::evaluate
