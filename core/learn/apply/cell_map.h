// A model's memory cells over a flat view of the data.
#pragma once

#include <cstdint>
#include <span>
#include <vector>

#include "core/learn/pipeline.h"

namespace credence::learn {

struct PlacedPoints {
  std::vector<float> x;
  std::vector<float> y;
  std::vector<uint32_t> labels;  // A class or kMissingCode.
};

struct CellMap {
  PlacedPoints rows;
  PlacedPoints cells;
};

// Projects a sample of the rows, in which rare classes are kept whole, and the cells, on the two
// leading principal axes of those rows as the model sees them. `table` is as for Encoder::Encode,
// has a row, and has these labels.
CellMap MapCells(const Pipeline& pipeline, const table::Table& table,
                 std::span<const uint32_t> labels, const Context& context);

}  // namespace credence::learn
