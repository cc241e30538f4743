// Whitening by the Gram matrix of far fewer rows than it has features.
#pragma once

#include <vector>

#include "core/base/context.h"
#include "core/base/matrix.h"
#include "core/numeric/tiles.h"

namespace credence::learn::svm {

// For H of m rows and r columns, maps each g to a v such that v_i.v_j = g_i' (H'H + ridge I)^-1
// g_j, as Cholesky::Whiten would. Only H H' + ridge I is factored (Woodbury's identity), so a
// vector costs 2 m r multiplications and not r^2 / 2. With a the ridge regression of g on the rows
// of H, v is (g - H'a) / sqrt(ridge) followed by a.
class Woodbury {
 public:
  // Whether it is the cheaper way.
  static bool Pays(size_t rows, size_t features) { return 5 * rows < features; }

  // `rows` is H. It may have none, and its columns are a multiple of four. `ridge` is above 0.
  Woodbury(const Matrix<double>& rows, double ridge, const Context& context);

  // The rows of `vectors` are the g. The result's columns are a multiple of four.
  [[nodiscard]] Matrix<double> Whiten(const Matrix<double>& vectors, const Context& context) const;

  // From a weighted sum of the v, (H'H + ridge I)^-1 times the same sum of the g.
  [[nodiscard]] std::vector<double> Solve(std::vector<double> sum) const;

 private:
  double scale_;                            // 1 / sqrt(ridge).
  numeric::PackedRows<double> regression_;  // (H H' + ridge I)^-1 H.
  numeric::PackedRows<double> columns_;     // H'.
};

}  // namespace credence::learn::svm
