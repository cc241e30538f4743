// How good answers and probabilities are. A measure that would divide by zero is NaN.
#pragma once

#include <cstdint>
#include <span>
#include <vector>

#include "core/base/fields.h"
#include "core/base/matrix.h"
#include "core/numeric/ratio.h"
#include "core/numeric/roc.h"

namespace credence::evaluate {

struct ClassOutcome : numeric::ClassRates {
  uint32_t rows = 0;
  MaybeNumber false_positive_rate = 0;
  MaybeNumber negative_predictive_value = 0;
};

struct Decisions {
  Matrix<uint32_t> confusion;  // Actual by predicted.
  double accuracy = 0;
  double balanced_accuracy = 0;  // The mean recall of the classes that have rows.
  std::vector<ClassOutcome> per_class = {};
};

Decisions MeasureDecisions(std::span<const uint32_t> answers, std::span<const uint32_t> labels,
                           uint32_t classes);

// MAE and RMSE are means over rows and classes, as Weka has them. The Brier score sums over the
// classes, and is halved where there are two, as scikit-learn has it.
struct Errors {
  double mae = 0;
  double rmse = 0;
  double brier = 0;
};

Errors MeasureErrors(const Matrix<double>& probabilities, std::span<const uint32_t> labels);

// ROC and precision-recall curves, by falling threshold.
struct Curve {
  Packed<double> threshold;
  Packed<double> false_positive_rate;
  Packed<double> recall;
  Packed<double> precision;
};

// At most 1,000 of the curve's points, with both ends. No point left out is further than 0.004
// from the one kept before it.
Curve ThinCurve(std::span<const numeric::RocPoint> curve);

// Rows with like probabilities of the positive class: their mean, and the share that are of it.
struct CalibrationBin {
  double predicted = 0;
  double observed = 0;
  uint32_t rows = 0;
};

// Up to ten bins of about equally many rows, by rising probability. Ties stay together.
std::vector<CalibrationBin> CalibrationBins(std::span<const numeric::RocPoint> curve);

}  // namespace credence::evaluate
