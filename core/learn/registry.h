// All the learners.
#pragma once

#include <string_view>
#include <vector>

#include "core/learn/learner.h"

namespace credence::learn {

// The default comes first.
const std::vector<Learner>& Learners();

// Throws Error(kBadOption), which lists the ids, if there is none of this id.
const Learner& FindLearner(std::string_view id);

}  // namespace credence::learn
