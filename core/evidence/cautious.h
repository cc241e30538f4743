// The normalised cautious rule (Denœux, 2008), for sources that may overlap.
#pragma once

#include "core/evidence/rules.h"

namespace credence::evidence {

// Takes, for each set, the least of the sources' weights in their canonical decompositions. Only
// intersections of focal sets have a weight other than 1, so the cost is quadratic in their number,
// whatever the frame. A source with no mass on the whole frame has no weights, and is refused.
Combination Cautious(std::span<const Mass> sources, const Context& context);

}  // namespace credence::evidence
