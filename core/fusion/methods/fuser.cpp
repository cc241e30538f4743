#include "core/fusion/methods/fuser.h"

#include <algorithm>
#include <cmath>

#include "core/evidence/conjunction.h"

namespace credence::fusion {

void Opinion::SetIgnorant() {
  std::ranges::fill(probability, 1 / static_cast<double>(probability.size()));
  std::ranges::fill(belief, probability.size() == 1 ? 1 : 0);
  std::ranges::fill(plausibility, 1);
  conflict = 0;
  note = Note::kNoEvidence;
}

Parameter ConfidenceParameter(double initial) {
  return {.name = "confidence",
          .title = "Confidence",
          .help = "An item whose best label is less probable than this is undecided.",
          .initial = initial,
          .min = 0,
          .max = 1};
}

double BallotConflict(std::span<const double> scores, double exponent) {
  double conflict = 1;
  for (const double score : scores) conflict *= score == 0 ? 0 : 1 - std::exp(exponent * score);
  return evidence::PartialConflict(conflict);
}

const std::vector<FusionMethod>& FusionMethods() {
  static const std::vector<FusionMethod> methods = {EvidentialMethod(), FuzzyMethod(),
                                                    MajorityMethod(), DawidSkeneMethod()};
  return methods;
}

}  // namespace credence::fusion
