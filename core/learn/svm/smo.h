// The exact dual of the standard support vector machine.
#pragma once

#include "core/learn/svm/problem.h"

namespace credence::learn::svm {

// Sequential minimal optimisation with second-order choice of the pair (Fan, Chen and Lin, 2005).
// Rows of the kernel matrix are computed when first needed, and the runs share a bounded cache of
// them, so memory is linear in rows and time about quadratic. With a kernel that is not positive
// semi-definite, it finds a stationary point.
Solution SolveBySmo(const Problem& problem, const Context& context);

}  // namespace credence::learn::svm
