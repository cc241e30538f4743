// From a model's scores to probabilities.
#pragma once

#include <cstdint>
#include <span>

#include "core/base/json_fwd.h"
#include "core/base/matrix.h"
#include "core/learn/learner.h"

namespace credence::learn {

// Platt's (1999) sigmoid for each class, on its lead over the best other class, then scaled to sum
// to 1. We depart from Platt in two ways. The lead is first bent towards a bound, so that a
// few wild scores cannot set the slope. And the slope is shrunk by its own standard error and never
// falls to 0, so that scores which tell nothing give the base rate and keep their order.
class Calibration {
 public:
  // No calibration: shares stay as they are, and margins are squashed in an order-keeping way.
  Calibration(ScoreKind kind, uint32_t classes);

  // Fits to scores of rows that the model did not see. ScoreKind::kProbability is left alone.
  Calibration(ScoreKind kind, const Matrix<float>& held_out, std::span<const uint32_t> labels);

  // Rows that sum to 1.
  [[nodiscard]] Matrix<double> Probabilities(const Matrix<float>& scores) const;

  [[nodiscard]] Json Save() const;
  static Calibration Load(const Json& saved, uint32_t classes);

 private:
  Calibration() = default;

  // For each class its centre, spread, slope and intercept. No rows where scores pass unchanged.
  Matrix<double> curves_;
};

}  // namespace credence::learn
