// How far the assessors agree, beyond chance.
#pragma once

#include <optional>

#include "core/base/context.h"
#include "core/fusion/votes/votes.h"

namespace credence::fusion {

// Krippendorff's alpha for nominal labels. "Don't know" is a missing value and "borderline" a value
// of its own. It is absent where no item has two values, or all values are the same.
struct Agreement {
  std::optional<double> alpha;  // Of each assessor's last vote.

  // Of the last votes before the revised period or, in a log without one, of the first votes.
  // Absent where no assessor changed a vote.
  std::optional<double> first_pass_alpha;

  // Fusion finds a pattern in any votes, even in guesses.
  [[nodiscard]] bool IsChance() const { return alpha && *alpha < 0.02; }
};

Agreement MeasureAgreement(const Votes& votes, const Context& context);

}  // namespace credence::fusion
