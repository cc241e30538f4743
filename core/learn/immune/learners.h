// The artificial immune classifiers of Jayanthi and Sasikala's study of link spam, and the two
// other members of their families.
#pragma once

#include <vector>

#include "core/learn/learner.h"

namespace credence::learn {

Learner Airs1Learner();
Learner Airs2Learner();
Learner Airs2ParallelLearner();
Learner ClonalgLearner();
Learner CscaLearner();
Learner Immunos1Learner();
Learner Immunos2Learner();
Learner Immunos99Learner();

std::vector<Learner> ImmuneLearners();

}  // namespace credence::learn
