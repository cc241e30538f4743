#include "core/numeric/gram.h"

#include <algorithm>
#include <array>
#include <cmath>

#include "core/numeric/tiles_kernel.h"

namespace credence::numeric {
namespace {

constexpr size_t kFour = PackedRows<double>::kPanel;

// Vectors that pass through a factor together, so that it is read from memory once for them all.
constexpr size_t kBatch = 32;

// A pivot below this share of its diagonal entry is rounding noise.
constexpr double kNoise = 1e-13;

using Square = std::array<std::array<double, kFour>, kFour>;

// Replaces the last four of the first `length` entries of each vector in the panels.
[[gnu::noinline]] void ApplyStep(const double* step, size_t length, std::span<double> panels,
                                 size_t panel_size) {
  for (size_t start = 0; start < panels.size(); start += panel_size) {
    double* const panel = panels.data() + start;
    const auto sums = SumTile<ProductTerms, kFour>(step, panel, length, length);
    double* const solved = panel + (length - kFour) * kFour;
    CREDENCE_UNROLL
    for (size_t i = 0; i < kFour; ++i) {
      sums[i][0].store_unaligned(solved + i * kFour);
      sums[i][1].store_unaligned(solved + i * kFour + kFour / 2);
    }
  }
}

// The inverse of the Cholesky factor of a lower triangle, whose pivots are at least `floors`.
Square InvertFactor(Square a, const std::array<double, kFour>& floors) {
  Square inverse = {};
  for (size_t i = 0; i < kFour; ++i) {
    for (size_t j = 0; j <= i; ++j) {
      for (size_t k = 0; k < j; ++k) a[i][j] -= a[i][k] * a[j][k];
      a[i][j] = j < i ? a[i][j] / a[j][j] : std::sqrt(std::max(a[i][i], floors[i]));
    }
    inverse[i][i] = 1;
    for (size_t j = 0; j <= i; ++j) {
      for (size_t k = j; k < i; ++k) inverse[i][j] -= a[i][k] * inverse[k][j];
      inverse[i][j] /= a[i][i];
    }
  }
  return inverse;
}

// Where entry j of vector i lies among panels of vectors of this length.
size_t Place(size_t i, size_t j, size_t length) {
  return (i / kFour * length + j) * kFour + i % kFour;
}

}  // namespace

void Symmetric::AddOuterProducts(const Matrix<float>& vectors, const Context& context) {
  const size_t count = vectors.Columns();
  const PackedRows<double> packed(vectors, count);
  std::vector<double> queries;
  std::vector<double> products(kFour * size_);
  for (size_t first = 0; first < size_; first += kFour) {
    context.Poll();
    const size_t end = std::min(first + kFour, size_);
    const auto rows = vectors.Values().subspan(first * count, (end - first) * count);
    queries.assign(rows.begin(), rows.end());
    DotProducts<double>(queries, packed, 0, end, products.data(), size_);
    for (size_t row = first; row < end; ++row) {
      double* const sums = &values_[Start(row)];
      const double* const terms = &products[(row - first) * size_];
      for (size_t column = 0; column <= row; ++column) sums[column] += terms[column];
    }
  }
}

void Symmetric::Add(const Symmetric& other, std::span<const uint32_t> kept, double weight) {
  for (size_t row = 0; row < size_; ++row) {
    double* const sums = &values_[Start(row)];
    const double* const terms = &other.values_[Start(kept[row])];
    for (size_t column = 0; column <= row; ++column) sums[column] += weight * terms[kept[column]];
  }
}

// Each row of L is the matching row of the matrix, whitened by the rows of L above it.
Cholesky::Cholesky(const Symmetric& matrix, double ridge, const Context& context)
    : size_(matrix.Size()), steps_(Start(Padded(size_) / kFour)) {
  const size_t length = Padded(size_);
  std::vector<double> panels;
  for (size_t first = 0; first < length; first += kBatch) {
    context.Report(std::pow(static_cast<double>(first) / length, 3));
    const size_t count = std::min(kBatch, length - first);
    panels.assign(count * length, 0);
    for (size_t row = first; row < std::min(first + count, size_); ++row) {
      for (size_t j = 0; j <= row; ++j) panels[Place(row - first, j, length)] = matrix(row, j);
    }
    Substitute(panels, 0, first / kFour);
    for (size_t i = 0; i < count; i += kFour) {
      const auto panel = std::span(panels).subspan(i * length, kFour * length);
      Substitute(panel, first / kFour, (first + i) / kFour);
      AddStep((first + i) / kFour, panel, ridge);
    }
  }
}

// The panel holds B, and then the matrix's own block on the diagonal.
void Cholesky::AddStep(size_t step, std::span<const double> panel, double ridge) {
  const size_t solved = step * kFour;
  Square block = {};
  for (size_t k = 0; k < solved; ++k) {
    const double* const b = &panel[k * kFour];
    for (size_t i = 0; i < kFour; ++i) {
      for (size_t j = 0; j < kFour; ++j) block[i][j] -= b[i] * b[j];
    }
  }
  std::array<double, kFour> floors = {};
  for (size_t i = 0; i < kFour; ++i) {
    for (size_t j = 0; j <= i; ++j) block[i][j] += panel[(solved + j) * kFour + i];
    block[i][i] += ridge;
    floors[i] = std::max(ridge, kNoise * panel[(solved + i) * kFour + i]);
  }
  const Square inverse = InvertFactor(block, floors);
  for (size_t i = 0; i < kFour; ++i) {
    double* const row = &steps_[Start(step) + i * (solved + kFour)];
    for (size_t k = 0; k < solved; ++k) {
      double sum = 0;
      for (size_t j = 0; j < kFour; ++j) sum -= inverse[i][j] * panel[k * kFour + j];
      row[k] = sum;
    }
    std::ranges::copy(inverse[i], row + solved);
  }
}

void Cholesky::Substitute(std::span<double> panels, size_t first_step, size_t end_step) const {
  for (size_t step = first_step; step < end_step; ++step) {
    ApplyStep(&steps_[Start(step)], (step + 1) * kFour, panels, kFour * Padded(size_));
  }
}

void Cholesky::Whiten(const Matrix<float>& vectors, std::span<const uint32_t> kept,
                      std::span<double> out, const Context& context) const {
  const size_t length = Padded(size_);
  std::vector<double> panels;
  for (size_t first = 0; first < vectors.Columns(); first += kBatch) {
    context.Poll();
    const size_t count = std::min(kBatch, vectors.Columns() - first);
    panels.assign(Padded(count) * length, 0);
    for (size_t j = 0; j < size_; ++j) {
      const float* const entries = &vectors(kept[j], first);
      for (size_t i = 0; i < count; ++i) panels[Place(i, j, length)] = entries[i];
    }
    Substitute(panels, 0, length / kFour);
    for (size_t i = 0; i < count; ++i) {
      const double* const entries = &panels[Place(i, 0, length)];
      double* const row = &out[(first + i) * length];
      for (size_t j = 0; j < length; ++j) row[j] = entries[j * kFour];
    }
  }
}

std::vector<double> Cholesky::SolveTransposed(std::vector<double> x) const {
  for (size_t length = x.size(); length > 0; length -= kFour) {
    const double* const step = &steps_[Start(length / kFour - 1)];
    std::array<double, kFour> last = {};
    std::swap_ranges(last.begin(), last.end(), &x[length - kFour]);
    for (size_t i = 0; i < kFour; ++i) {
      for (size_t j = 0; j < length; ++j) x[j] += last[i] * step[i * length + j];
    }
  }
  x.resize(size_);
  return x;
}

std::vector<double> Cholesky::Solve(std::vector<double> x) const {
  x.resize(Padded(size_));
  std::vector<double> panel(kFour * x.size());
  for (size_t j = 0; j < x.size(); ++j) panel[j * kFour] = x[j];
  Substitute(panel, 0, x.size() / kFour);
  for (size_t j = 0; j < x.size(); ++j) x[j] = panel[j * kFour];
  return SolveTransposed(std::move(x));
}

}  // namespace credence::numeric
