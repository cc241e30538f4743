// From a solver for two classes to a model for any number.
#pragma once

#include "core/learn/svm/problem.h"

namespace credence::learn::svm {

// Solves each pair of classes on its own rows and its own part of the basis. With options.folds
// above 0 the result has held-out scores.
Fit FitPairs(const Examples& examples, const Options& options, Solver solver, Random random,
             const Context& context);

}  // namespace credence::learn::svm
