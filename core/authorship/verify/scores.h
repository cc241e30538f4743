// The measures of the PAN shared tasks, in which a value of exactly 0.5 is no answer.
#pragma once

#include <cstdint>
#include <span>

#include "core/base/fields.h"

namespace credence::authorship {

struct VerificationScores {
  size_t problems = 0;
  MaybeNumber auc = 0;
  double c_at_1 = 0;  // Peñas and Rodrigo (2011).
  MaybeNumber auc_times_c_at_1 = 0;
  MaybeNumber f1 = 0;  // Over the problems answered.
  // F0.5 as PAN 2020's official figures have it: its evaluator rounded no answer up to "same".
  double f05u = 0;
  double f05u_strict = 0;  // As that measure is defined, with no answer counted as a miss.
  double brier = 0;        // 1 minus the mean squared error, so that higher is better.
  double answered = 0;
  MaybeNumber false_same = 0;       // The share of different-author problems answered "same".
  MaybeNumber false_different = 0;  // The share of same-author problems answered "different".
};

// `values` lie from 0 to 1, and `same` is 0 or 1 for each.
VerificationScores ScoreAnswers(std::span<const double> values, std::span<const uint8_t> same);

}  // namespace credence::authorship
