// Sums of the distances of tiles.h, to a set of rows and within it.
#pragma once

#include <span>
#include <vector>

#include "core/base/context.h"
#include "core/base/matrix.h"
#include "core/numeric/tiles.h"

namespace credence::numeric {

// Distances come from dot products about the rows' centroid, at half the cost of differences. The
// expanded square cancels for a near pair, but only by a rounding of the query's distance to the
// centroid, and the mean distance is never below that (Jensen). So a mean is good to about six
// digits, and to three at worst.
class DistanceSums {
 public:
  // No squared distance among the rows and queries may overflow.
  DistanceSums(const Matrix<float>& rows, size_t numeric);

  [[nodiscard]] size_t Rows() const { return rows_.Rows(); }

  // For each of the queries, which lie one after another, the sum of its distances to the rows from
  // `begin` to `end` - 1. Both are multiples of 8, unless `end` is Rows(). A sum is the same, bit
  // for bit, in any batch. Runs on the calling thread.
  [[nodiscard]] std::vector<double> Sum(std::span<const float> queries, size_t begin,
                                        size_t end) const;

 private:
  // Moves a row by the centroid, and returns its inner product with itself.
  float Centre(std::span<const float> row, std::span<float> centred) const;

  std::vector<float> centroid_;
  PackedRows<float> rows_;
  std::vector<float> norms_;
};

// The mean distance over all pairs among at least two rows.
double MeanPairDistance(const Matrix<float>& rows, size_t numeric, const Context& context);

}  // namespace credence::numeric
