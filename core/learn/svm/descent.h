// The dual of a linear support vector machine without a bias.
#pragma once

#include <span>
#include <vector>

#include "core/learn/svm/problem.h"

namespace credence::learn::svm {

struct Descent {
  std::vector<double> sum;  // Of a_i v_i: the primal solution.
  Outcome outcome;
};

// Minimises |sum of a_i v_i|^2 / 2 - sum of a_i over 0 <= a_i <= bounds[i], by coordinate descent
// with shrinking (Hsieh, Chang, Lin, Keerthi and Sundararajan, 2008). The v_i are the rows of
// `vectors`, which are not zero and whose length is a multiple of four.
Descent Descend(const Matrix<double>& vectors, std::span<const double> bounds,
                const Stopping& stopping, const Context& context);

}  // namespace credence::learn::svm
