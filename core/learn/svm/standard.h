// The standard soft-margin support vector machine (Cortes and Vapnik, 1995).
#pragma once

#include "core/learn/svm/problem.h"

namespace credence::learn::svm {

// With a full basis this is the exact machine of smo.h. With a reduced one the plane is kept to the
// span of the basis rows, and its bias is regularised like a weight, so that the dual has box
// constraints alone and the cost is linear in rows. A kernel that is not positive semi-definite
// gives no norm, so the weights' own length is then penalised (Mangasarian, 2000).
Solution SolveStandard(const Problem& problem, const Context& context);

}  // namespace credence::learn::svm
