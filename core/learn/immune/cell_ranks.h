// Ranking a small, changing set of cells by their distance from one row after another.
#pragma once

#include <cstdint>
#include <span>
#include <vector>

#include "core/learn/immune/cell_pool.h"
#include "core/numeric/tiles.h"

namespace credence::learn {

class CellRanks {
 public:
  // At most 2,048 cells.
  CellRanks(const CellPool& cells, const FeatureLayout& layout);

  void Set(size_t cell, const float* values) { cells_.Set(cell, values); }

  // Fills `nearest`, which has no more places than there are cells, nearest first. Distances that
  // agree in their first 13 bits may count as tied, and the earlier cell wins a tie.
  void Rank(const float* antigen, std::span<uint32_t> nearest);

  // The squared distances of the last ranking, followed by a few that mean nothing.
  std::span<float> Distances() { return distances_; }

 private:
  numeric::PackedRows<float> cells_;
  std::vector<float> distances_;
  std::vector<uint32_t> keys_;
};

}  // namespace credence::learn
