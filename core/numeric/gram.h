// Gram matrices and their Cholesky factors, on the dot-product tile. In WebAssembly that is about
// three times as fast as Eigen's products, and it can be cancelled midway.
#pragma once

#include <cstddef>
#include <cstdint>
#include <span>
#include <vector>

#include "core/base/context.h"
#include "core/base/matrix.h"

namespace credence::numeric {

// A symmetric matrix, of which the lower triangle is stored.
class Symmetric {
 public:
  explicit Symmetric(size_t size = 0) : size_(size), values_(Start(size)) {}

  static double Bytes(size_t size) { return 4.0 * size * size; }

  [[nodiscard]] size_t Size() const { return size_; }

  // For column <= row.
  double& operator()(size_t row, size_t column) { return values_[Start(row) + column]; }
  double operator()(size_t row, size_t column) const { return values_[Start(row) + column]; }

  // Adds x x' for each column x of `vectors`, which has Size() rows and about a hundred columns.
  void AddOuterProducts(const Matrix<float>& vectors, const Context& context);

  // Adds `weight` times the rows and columns `kept` of `other`. They ascend, and number Size().
  void Add(const Symmetric& other, std::span<const uint32_t> kept, double weight);

 private:
  static size_t Start(size_t row) { return row * (row + 1) / 2; }

  size_t size_;
  std::vector<double> values_;
};

// The lower triangular L with L L' = matrix + ridge I.
class Cholesky {
 public:
  // `matrix` is positive semi-definite and `ridge` is above 0. A pivot that is lost in rounding is
  // raised, so this never fails. Costs size^3 / 6 multiplications.
  Cholesky(const Symmetric& matrix, double ridge, const Context& context);

  // A whitened vector is padded with zeros to this length, a multiple of four.
  static size_t Padded(size_t size) { return (size + 3) / 4 * 4; }

  // For each column of `vectors`, takes its entries `kept` as x and writes L^-1 x as the next
  // padded row of `out`. Each costs size^2 / 2 multiplications.
  void Whiten(const Matrix<float>& vectors, std::span<const uint32_t> kept, std::span<double> out,
              const Context& context) const;

  // L'^-1 x, for a padded x.
  [[nodiscard]] std::vector<double> SolveTransposed(std::vector<double> x) const;

  // (L L')^-1 x.
  [[nodiscard]] std::vector<double> Solve(std::vector<double> x) const;

 private:
  static size_t Start(size_t step) { return 8 * step * (step + 1); }

  // Runs some steps of forward substitution on consecutive panels of four vectors.
  void Substitute(std::span<double> panels, size_t first_step, size_t end_step) const;
  void AddStep(size_t step, std::span<const double> panel, double ridge);

  size_t size_;

  // Step p of forward substitution gives entries 4p to 4p + 3. If those rows of L are [B D], with D
  // square, the step is one product with [-D^-1 B, D^-1], which is what is stored.
  std::vector<double> steps_;
};

}  // namespace credence::numeric
