// Squared distances and dot products between many rows at once.
#pragma once

#include <concepts>
#include <cstddef>
#include <span>
#include <vector>

#include "core/base/matrix.h"

namespace credence::numeric {

// Rows laid out for vector instructions: panels of kPanel rows, each stored column by column. A
// row holds `numeric` numbers, then level numbers up to `columns`. T is float or double.
template <typename T>
class PackedRows {
 public:
  static constexpr size_t kPanel = 32 / sizeof(T);  // Two 128-bit vectors.

  PackedRows(size_t columns, size_t numeric) : columns_(columns), numeric_(numeric) {}

  template <std::floating_point Source>
  PackedRows(const Matrix<Source>& rows, size_t numeric) : PackedRows(rows.Columns(), numeric) {
    values_.reserve((rows.Rows() + kPanel) * columns_);
    for (size_t row = 0; row < rows.Rows(); ++row) Append(rows.Row(row));
  }

  [[nodiscard]] size_t Rows() const { return rows_; }
  [[nodiscard]] size_t Columns() const { return columns_; }
  [[nodiscard]] size_t Numeric() const { return numeric_; }

  T operator()(size_t row, size_t column) const { return values_[Start(row) + column * kPanel]; }

  // `values` is a span or vector of Columns() floats or doubles.
  template <typename Range>
  void Set(size_t row, const Range& values) {
    const size_t start = Start(row);
    for (size_t j = 0; j < columns_; ++j) values_[start + j * kPanel] = static_cast<T>(values[j]);
  }

  template <typename Range>
  void Append(const Range& values) {
    if (rows_ % kPanel == 0) values_.resize((rows_ + kPanel) * columns_);
    Set(rows_++, values);
  }

  // Keeps the first `rows` rows, and the allocation.
  void Truncate(size_t rows) { rows_ = rows; }

  // The kPanel x Columns() values of a panel. Its places past Rows() hold nothing of meaning.
  [[nodiscard]] const T* Panel(size_t panel) const {
    return values_.data() + panel * kPanel * columns_;
  }

 private:
  [[nodiscard]] size_t Start(size_t row) const {
    return row / kPanel * kPanel * columns_ + row % kPanel;
  }

  size_t columns_;
  size_t numeric_;
  size_t rows_ = 0;
  std::vector<T> values_;
};

// These compare each query with the packed rows `begin` to `end` - 1. `queries` holds whole rows,
// one after another, and the result for query q and row r goes to out[q * stride + r - begin].
// They run on the calling thread and do not poll; queries in multiples of four are fastest.
//
// Every result is a sum over the columns in order, so it is the same, bit for bit, in any batch, on
// any platform, and with the query and the row exchanged.

// The sum of squared differences, in which a nominal mismatch counts 1. Equal rows give exactly 0.
template <typename T>
void SquaredDistances(std::type_identity_t<std::span<const T>> queries, const PackedRows<T>& rows,
                      size_t begin, size_t end, T* out, size_t stride);

// The sum of products, in which a nominal match counts 1/2. That is the inner product behind the
// distance above: |a - b|^2 = a.a + b.b - 2 a.b.
template <typename T>
void DotProducts(std::type_identity_t<std::span<const T>> queries, const PackedRows<T>& rows,
                 size_t begin, size_t end, T* out, size_t stride);

// What SquaredDistances gives for one pair of rows.
template <typename T>
T SquaredDistance(std::span<const T> a, std::span<const T> b, size_t numeric) {
  T sum = 0;
  for (size_t j = 0; j < numeric; ++j) sum += (a[j] - b[j]) * (a[j] - b[j]);
  for (size_t j = numeric; j < a.size(); ++j) sum += a[j] == b[j] ? T{0} : T{1};
  return sum;
}

}  // namespace credence::numeric
