// How Immunos-99 judges the cells of one class.
#pragma once

#include <span>
#include <vector>

#include "core/learn/immune/fitness.h"
#include "core/learn/learner.h"

namespace credence::learn {

// Every row ranks the m cells, which are of class `label`, and gives m to the nearest, m - 1 to the
// next, and so on; the earlier cell wins a tie. `weights` are ClassWeights. O(rows x m x columns).
std::vector<Tally> CreditByRank(const Matrix<float>& cells, uint32_t label,
                                const Examples& examples, std::span<const double> weights,
                                const Context& context);

}  // namespace credence::learn
