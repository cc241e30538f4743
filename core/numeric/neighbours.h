// Exact nearest neighbours under the distance of tiles.h.
#pragma once

#include <cstdint>
#include <span>
#include <vector>

#include "core/base/context.h"
#include "core/base/matrix.h"
#include "core/numeric/tiles.h"

namespace credence::numeric {

struct Neighbour {
  float squared_distance = 0;
  uint32_t row = 0;

  bool operator==(const Neighbour&) const = default;
};

// The leaves of a k-d tree (Friedman, Bentley and Finkel, 1977), without the tree: one pass of
// vector code bounds the distance to every leaf's box, and only leaves that may hold a neighbour
// are scanned. That saves up to 95% of the work where a few columns carry the variance, and wastes
// 5% where none does.
class NeighbourIndex {
 public:
  // No distance among the rows and queries may overflow. O(rows x (columns + log rows)).
  NeighbourIndex(const Matrix<float>& rows, size_t numeric);

  [[nodiscard]] size_t Rows() const { return rows_; }

  // For each of the queries, which lie one after another, its `k` nearest rows, nearest first and
  // the lower row first in a tie. `k` is from 1 to Rows(). Runs on the calling thread.
  [[nodiscard]] Matrix<Neighbour> Find(std::span<const float> queries, size_t k) const;

  // The nearest row to each query, found in parallel.
  [[nodiscard]] std::vector<uint32_t> Nearest(const Matrix<float>& queries,
                                              const Context& context) const;

 private:
  size_t rows_;
  std::vector<uint32_t> order_;  // The row at each place of `leaves_`.
  PackedRows<float> leaves_;
  PackedRows<float> lows_;  // The corners of each leaf's box, in the numeric columns.
  PackedRows<float> highs_;
};

// How many queries to compare with `values` packed values in one run of a ParallelFor.
size_t QueriesPerRun(size_t values);

}  // namespace credence::numeric
