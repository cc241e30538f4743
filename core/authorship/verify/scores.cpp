#include "core/authorship/verify/scores.h"

#include "core/numeric/ratio.h"
#include "core/numeric/roc.h"

namespace credence::authorship {

VerificationScores ScoreAnswers(std::span<const double> values, std::span<const uint8_t> same) {
  double hits = 0, misses = 0, false_alarms = 0, rejections = 0, unanswered = 0;
  double positives = 0, squares = 0;
  for (size_t index = 0; index < values.size(); ++index) {
    const double value = values[index];
    positives += same[index];
    squares += (value - same[index]) * (value - same[index]);
    if (value == 0.5) {
      ++unanswered;
    } else if (same[index] != 0) {
      ++(value > 0.5 ? hits : misses);
    } else {
      ++(value > 0.5 ? false_alarms : rejections);
    }
  }
  const auto count = static_cast<double>(values.size());

  const double unanswered_same = positives - hits - misses;
  const double auc = numeric::Auc(values, same);
  const double c_at_1 = (hits + rejections) / count * (1 + unanswered / count);
  return {.problems = values.size(),
          .auc = auc,
          .c_at_1 = c_at_1,
          .auc_times_c_at_1 = auc * c_at_1,
          .f1 = numeric::FScore(hits, misses, false_alarms),
          .f05u = numeric::FScore(hits + unanswered_same, misses,
                                  false_alarms + unanswered - unanswered_same, 0.5),
          .f05u_strict = numeric::FScore(hits, misses + unanswered, false_alarms, 0.5),
          .brier = 1 - squares / count,
          .answered = 1 - unanswered / count,
          .false_same = false_alarms / (count - positives),
          .false_different = misses / positives};
}

}  // namespace credence::authorship
