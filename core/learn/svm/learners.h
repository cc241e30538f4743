// The support vector learners.
#pragma once

#include <vector>

#include "core/learn/learner.h"

namespace credence::learn {

// twin-svm, ls-twin-svm, multi-kernel-twin-svm and svm.
std::vector<Learner> SvmLearners();

}  // namespace credence::learn
