// Generated rows for the tests of the tiles and what builds on them.
#pragma once

#include "core/base/matrix.h"
#include "core/base/random.h"

namespace credence::numeric {

// Standard normal numbers, then nominal columns of three levels.
template <typename T>
Matrix<T> RandomRows(size_t rows, size_t columns, size_t numeric, Random& random) {
  Matrix<T> matrix(rows, columns);
  for (size_t i = 0; i < rows; ++i) {
    for (size_t j = 0; j < columns; ++j) {
      matrix(i, j) = static_cast<T>(j < numeric ? random.Normal() : random.Below(3));
    }
  }
  return matrix;
}

}  // namespace credence::numeric
