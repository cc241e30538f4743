// Judging a problem with nothing else to go on.
#pragma once

#include <span>

#include "core/authorship/verify/habits/gaps.h"
#include "core/authorship/verify/screen/knowns.h"

namespace credence::authorship {

inline constexpr size_t kFewestWordsAlone = 150;

struct HabitConstants {
  // Medians and standard deviations over the training problems.
  Gaps centre = {};
  Gaps spread = {};
  Gaps excess_centre = {};
  Gaps excess_spread = {};
  double same_above = 0;
  double different_below = 0;
  double odd_below = 0;
  TrackRecord record = {};
};

// The gaps between one text and some known ones.
struct HabitEvidence {
  Gaps mean = {};
  Gaps excess = {};  // Over the mean gap among the known texts, if there are two or more.
  size_t knowns = 0;

  HabitEvidence(const Matrix<Gaps>& gaps, size_t text, std::span<const size_t> known);

  // In standard deviations, above 0 for the same author.
  [[nodiscard]] Gaps Support(const HabitConstants& constants) const;

  // A house style makes punctuation alike, and a new topic makes short words differ. So a leaning
  // to the same author needs the words to agree too, and one to a different author ignores them.
  [[nodiscard]] double ForSame(const HabitConstants& constants) const;
  [[nodiscard]] double AgainstDifferent(const HabitConstants& constants) const;
};

// By all the habits. It refers to both arguments.
Agreement HabitAgreement(const Matrix<Gaps>& gaps, const HabitConstants& constants);

// Completes a verdict that Screen has passed. `gaps` are those of its texts.
void Lean(const Matrix<Gaps>& gaps, const HabitConstants& constants, Verdict& verdict);

}  // namespace credence::authorship
