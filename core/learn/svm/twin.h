// Twin support vector machines: a plane that lies near each class, and gives the other class an
// output of at least 1.
//
// We depart from the papers in three ways, each of which Options can undo. Rows are weighed so that
// both classes count the same. The basis is a sample, so that the cost is linear in rows. And raw
// outputs are compared, since they share the unit margin, whereas distances under two kernels lie
// in different spaces. A kernel that is not positive semi-definite can leave a distance undefined:
// both planes then use raw outputs.
#pragma once

#include "core/learn/svm/problem.h"

namespace credence::learn::svm {

// With the hinge loss (Jayadeva, Khemchandani and Chandra, 2007) and a ridge (Shao, Zhang, Wang and
// Deng, 2011). With two kernels, it is the machine of Mohammadi and Zare Chahooki.
Solution SolveTwin(const Problem& problem, const Context& context);

// With the squared loss (Kumar and Gopal, 2009). Each row is read once, and none is kept.
Solution SolveLeastSquaresTwin(const Problem& problem, const Context& context);

}  // namespace credence::learn::svm
