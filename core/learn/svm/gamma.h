// A kernel's scale, set from the data.
#pragma once

#include "core/learn/learner.h"
#include "core/numeric/kernel.h"

namespace credence::learn::svm {

// For the Gaussian kernel, the gamma that gives two typical rows a likeness of exp(-1.5). For the
// others it is 1 over the number of columns, which keeps tanh from saturating.
double AutomaticGamma(numeric::KernelKind kind, const Examples& examples);

}  // namespace credence::learn::svm
