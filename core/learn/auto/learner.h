// The learner `auto`.
#pragma once

#include "core/learn/learner.h"

namespace credence::learn {

Learner AutoLearner();

}  // namespace credence::learn
