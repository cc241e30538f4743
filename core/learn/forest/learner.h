// The learner `forest`.
#pragma once

#include "core/learn/learner.h"

namespace credence::learn {

Learner ForestLearner();

}  // namespace credence::learn
