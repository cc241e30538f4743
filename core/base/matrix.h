// Dense storage that headers can name without including Eigen.
#pragma once

#include <cstddef>
#include <limits>
#include <new>
#include <span>
#include <vector>

namespace credence::inline base {

// Row-major. A source file that needs algebra maps it into Eigen.
template <typename T>
class Matrix {
 public:
  Matrix() = default;
  Matrix(size_t rows, size_t columns, T fill = {}) : rows_(rows), columns_(columns) {
    // Sizes have 32 bits in WebAssembly, where a product can wrap round.
    if (columns != 0 && rows > std::numeric_limits<size_t>::max() / columns) throw std::bad_alloc();
    values_.assign(rows * columns, fill);
  }

  [[nodiscard]] size_t Rows() const { return rows_; }
  [[nodiscard]] size_t Columns() const { return columns_; }

  T& operator()(size_t row, size_t column) { return values_[row * columns_ + column]; }
  const T& operator()(size_t row, size_t column) const { return values_[row * columns_ + column]; }

  std::span<T> Row(size_t row) { return Values().subspan(row * columns_, columns_); }
  [[nodiscard]] std::span<const T> Row(size_t row) const {
    return Values().subspan(row * columns_, columns_);
  }

  std::span<T> Values() { return values_; }
  [[nodiscard]] std::span<const T> Values() const { return values_; }

  // `row` has Columns() values and does not lie in this matrix.
  void AppendRow(std::span<const T> row) {
    values_.insert(values_.end(), row.begin(), row.end());
    ++rows_;
  }

  bool operator==(const Matrix&) const = default;

 private:
  size_t rows_ = 0;
  size_t columns_ = 0;
  std::vector<T> values_;
};

}  // namespace credence::inline base
