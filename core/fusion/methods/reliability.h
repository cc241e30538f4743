// The maximisation step of the evidential method: each assessor's confusion matrix, shrunk towards
// a one-number model of their skill, which is shrunk in turn towards the crowd's matrix.
#pragma once

#include "core/base/context.h"
#include "core/fusion/methods/support.h"
#include "core/fusion/votes/ballots.h"

namespace credence::fusion {

// Sets the support of each cell and the prior. `unseen` is added to the tally's count of each
// class. Needs two classes or more. Linear in cells x classes, plus classes^2.
void EstimateReliability(const Ballots& ballots, const Tally& tally, std::span<const double> unseen,
                         Support& support, const Context& context);

}  // namespace credence::fusion
