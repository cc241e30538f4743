#include "core/authorship/verify/habits/leaning.h"

#include <algorithm>
#include <cmath>
#include <initializer_list>

#include "core/authorship/verify/screen/screening.h"
#include "core/authorship/wording.h"

namespace credence::authorship {
namespace {

// Leanings were right several times as often as that on the training problems, but a user's genre
// may be harder than any of theirs.
constexpr double kLeaningRatio = 3;

double MeanOf(const Gaps& values, std::initializer_list<Gap> gaps) {
  double sum = 0;
  for (const Gap gap : gaps) sum += values[gap];
  return sum / static_cast<double>(gaps.size());
}

}  // namespace

HabitEvidence::HabitEvidence(const Matrix<Gaps>& gaps, size_t text, std::span<const size_t> known)
    : knowns(known.size()) {
  const auto count = static_cast<double>(knowns);
  for (size_t gap = 0; gap < kGaps; ++gap) {
    double among = 0;
    for (const size_t a : known) {
      mean[gap] += gaps(text, a)[gap] / count;
      for (const size_t b : known) among += gaps(a, b)[gap];
    }
    if (knowns > 1) excess[gap] = mean[gap] - among / (count * (count - 1));
  }
}

Gaps HabitEvidence::Support(const HabitConstants& constants) const {
  const auto standard = [](double value, double centre, double spread) {
    return std::clamp((centre - value) / spread, -2.5, 2.5);
  };
  Gaps support;
  for (size_t gap = 0; gap < kGaps; ++gap) {
    support[gap] =
        standard(mean[gap], constants.centre[gap], constants.spread[gap]) +
        (1 - 1 / static_cast<double>(knowns)) *
            standard(excess[gap], constants.excess_centre[gap], constants.excess_spread[gap]);
  }
  return support;
}

double HabitEvidence::ForSame(const HabitConstants& constants) const {
  const Gaps support = Support(constants);
  return (MeanOf(support, {kMarkGap, kShapeGap, kCommaGap, kSentenceGap, kRepertoireGap}) +
          MeanOf(support, {kShortWordGap, kFrameGap})) /
         2;
}

double HabitEvidence::AgainstDifferent(const HabitConstants& constants) const {
  return MeanOf(Support(constants),
                {kMarkGap, kCommaGap, kSentenceGap, kRepertoireGap, kPhraseGap});
}

Agreement HabitAgreement(const Matrix<Gaps>& gaps, const HabitConstants& constants) {
  return [&](size_t text, std::span<const size_t> others) {
    const HabitEvidence evidence(gaps, text, others);
    // Support grows with the number of known texts, and this must not.
    return (evidence.ForSame(constants) + evidence.AgainstDifferent(constants)) /
           (4 - 2 / static_cast<double>(others.size()));
  };
}

void Lean(const Matrix<Gaps>& gaps, const HabitConstants& constants, Verdict& verdict) {
  verdict.basis = Basis::kHabits;
  verdict.record = constants.record;
  if (!RequireWords(verdict, kFewestWordsAlone, /*labels_help=*/true)) return;
  const size_t questioned = verdict.compared.known.size();
  verdict.placement = Place(questioned, [&](size_t a, size_t b) {
    return HabitEvidence(gaps, a, {&b, 1}).ForSame(constants);
  });
  const std::vector<size_t> known =
      AgreeingKnowns(verdict, HabitAgreement(gaps, constants), constants.odd_below);
  if (known.empty()) return;

  const HabitEvidence evidence(gaps, questioned, known);
  const Gaps support = evidence.Support(constants);
  for (size_t gap = 0; gap < kGaps; ++gap) {
    verdict.measures.push_back({std::string(kGapNames[gap]), evidence.mean[gap], support[gap]});
  }
  const bool same = evidence.ForSame(constants) > constants.same_above;
  const bool different = evidence.AgainstDifferent(constants) < constants.different_below;
  if (same == different) {
    verdict.obstacle = wording::kEvenHabits;
    return;
  }
  verdict.weight = Weight::Of(same ? HUGE_VAL : -HUGE_VAL, 1, kLeaningRatio);
}

}  // namespace credence::authorship
