// Logistic regression on a few features.
#pragma once

#include <cmath>
#include <span>
#include <vector>

#include "core/base/matrix.h"

namespace credence::numeric {

inline double Sigmoid(double log_odds) { return 1 / (1 + std::exp(-log_odds)); }
inline double Logit(double probability) { return std::log(probability / (1 - probability)); }

// Turns log scores into probabilities. A score more than `reach` below the best gets exactly 0,
// which saves its exponential.
void Softmax(std::span<double> scores, double reach = HUGE_VAL);

struct Logistic {
  std::vector<double> weights;
  double intercept = 0;

  [[nodiscard]] double LogOdds(std::span<const double> features) const;
  [[nodiscard]] double Probability(std::span<const double> features) const {
    return Sigmoid(LogOdds(features));
  }
};

// Minimises the summed cross-entropy plus ridge / 2 x |weights|^2 by damped Newton steps. The
// intercept is not penalised. `targets` lie from 0 to 1, `row_weights` is empty or has one for each
// row, and `ridge` is above 0. Each of about six steps costs rows x columns^2.
Logistic FitLogistic(const Matrix<double>& features, std::span<const double> targets, double ridge,
                     std::span<const double> row_weights = {});

}  // namespace credence::numeric
