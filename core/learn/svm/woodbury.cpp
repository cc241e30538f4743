#include "core/learn/svm/woodbury.h"

#include <algorithm>
#include <cmath>

#include "core/numeric/gram.h"

namespace credence::learn::svm {
namespace {

constexpr size_t kRun = 16;

numeric::Symmetric RowProducts(const Matrix<double>& rows, const Context& context) {
  const numeric::PackedRows<double> packed(rows, rows.Columns());
  numeric::Symmetric products(rows.Rows());
  ParallelFor(context, rows.Rows(), 1, [&](size_t row, size_t) {
    numeric::DotProducts<double>(rows.Row(row), packed, 0, row + 1, &products(row, 0), 0);
  });
  return products;
}

}  // namespace

Woodbury::Woodbury(const Matrix<double>& rows, double ridge, const Context& context)
    : scale_(1 / std::sqrt(ridge)),
      regression_(rows.Columns(), rows.Columns()),
      columns_(rows.Rows(), rows.Rows()) {
  const numeric::Cholesky factor(RowProducts(rows, context.Part(0.2)), ridge, context.Part(0.1));
  Matrix<double> solved(rows.Rows(), rows.Columns());
  std::vector<double> column(rows.Rows());
  for (size_t j = 0; j < rows.Columns(); ++j) {
    context.Poll();
    for (size_t i = 0; i < rows.Rows(); ++i) column[i] = rows(i, j);
    columns_.Append(column);
    column = factor.Solve(std::move(column));
    for (size_t i = 0; i < rows.Rows(); ++i) solved(i, j) = column[i];
  }
  regression_ = {solved, rows.Columns()};
}

Matrix<double> Woodbury::Whiten(const Matrix<double>& vectors, const Context& context) const {
  const size_t count = regression_.Rows();
  const size_t features = columns_.Rows();
  Matrix<double> whitened(vectors.Rows(), features + numeric::Cholesky::Padded(count));
  ParallelFor(context, vectors.Rows(), kRun, [&](size_t begin, size_t end) {
    Matrix<double> fitted(end - begin, count);
    if (count > 0) {
      numeric::DotProducts<double>(
          vectors.Values().subspan(begin * features, fitted.Rows() * features), regression_, 0,
          count, fitted.Values().data(), count);
      numeric::DotProducts<double>(fitted.Values(), columns_, 0, features, &whitened(begin, 0),
                                   whitened.Columns());
    }
    for (size_t row = begin; row < end; ++row) {
      const std::span<double> out = whitened.Row(row);
      for (size_t j = 0; j < features; ++j) out[j] = (vectors(row, j) - out[j]) * scale_;
      std::ranges::copy(fitted.Row(row - begin), out.subspan(features).begin());
    }
  });
  return whitened;
}

std::vector<double> Woodbury::Solve(std::vector<double> sum) const {
  sum.resize(columns_.Rows());
  for (double& value : sum) value *= scale_;
  return sum;
}

}  // namespace credence::learn::svm
