// Assessors who err together. Dempster's rule needs independent sources, so a bloc of them should
// count about once.
#pragma once

#include <vector>

#include "core/base/context.h"
#include "core/fusion/methods/fuser.h"

namespace credence::fusion {

// Correlates the residuals of each pair among the busiest assessors, taking the truth from
// `support` and each one's confusion matrix from `tally`, which is its expectation. Only what
// exceeds two standard errors counts. A large log is sampled, so the cost is linear at most.
std::vector<Echo> FindEchoes(const Ballots& ballots, const Support& support, const Lesson& lesson,
                             const Tally& tally, const Context& context);

// For each ballot, its share divided by 1 plus its echoes among the item's other assessors: the
// design effect of correlated observations (Kish, 1965).
std::vector<float> DiscountEchoes(const Ballots& ballots, std::span<const Echo> echoes,
                                  const Context& context);

}  // namespace credence::fusion
