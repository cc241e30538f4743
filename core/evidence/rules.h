// The rules that combine mass functions. Each takes all its sources at once, so that their order
// does not matter even where the rule is not associative.
#pragma once

#include <optional>
#include <span>
#include <vector>

#include "core/base/context.h"
#include "core/base/method.h"
#include "core/evidence/mass.h"

namespace credence::evidence {

struct Combination {
  std::optional<Mass> mass;  // Absent where a normalised rule meets total conflict.
  double conflict = 0;       // The mass that the rule had to drop, move or keep on the empty set.
};

struct Rule {
  Method method;

  // Takes one source or more, on one frame, with no mass on the empty set. Throws Error(kTooLarge),
  // with the size, where the work would explode, and Error(kBadInput) for sources on which the rule
  // is not defined.
  Combination (*combine)(std::span<const Mass> sources, const Context& context);
};

// Dempster's rule is first.
const std::vector<Rule>& Rules();

}  // namespace credence::evidence
