#include "core/authorship/verify/verdict.h"

#include <algorithm>
#include <cmath>

namespace credence::authorship {

Weight Weight::Of(double log_ratio, double least, double most) {
  const double uncapped = std::exp(std::min(std::abs(log_ratio), 50.0));
  const double size = most / std::hypot(1, most / uncapped);
  if (!(uncapped >= least)) return {};
  return {.answer = log_ratio > 0 ? Answer::kSame : Answer::kDifferent,
          .strength = size >= 20  ? Strength::kStrong
                      : size >= 4 ? Strength::kModerate
                                  : Strength::kLeaning,
          .ratio = log_ratio > 0 ? size : 1 / size,
          .capped = size > 0.9 * most};
}

void TrackRecord::Add(const Weight& weight, bool same) {
  ++problems;
  if (weight.answer == Answer::kCannotTell) return;
  Tally& tally = tallies[static_cast<size_t>(weight.answer)][static_cast<size_t>(weight.strength)];
  ++tally.verdicts;
  tally.wrong += (weight.answer == Answer::kSame) != same;
}

Tally TrackRecord::Of(const Weight& weight) const {
  if (weight.answer == Answer::kCannotTell) return {};
  return tallies[static_cast<size_t>(weight.answer)][static_cast<size_t>(weight.strength)];
}

double Verdict::Value() const {
  if (weight.answer == Answer::kCannotTell) return 0.5;
  if (basis == Basis::kPaper) return weight.answer == Answer::kSame ? 1 : 0;
  return weight.ratio / (1 + weight.ratio);
}

void Verdict::Block(Obstacle why) {
  weight = {};
  obstacle = why.reason;
  findings.push_back(std::move(why.finding));
}

}  // namespace credence::authorship
