// Why a row scored as it did.
#pragma once

#include <cstdint>
#include <vector>

#include "core/learn/pipeline.h"

namespace credence::learn {

struct Explanation {
  uint32_t answer = 0;
  // Whose probability is explained: the positive of two, or else the answer.
  uint32_t of_class = 0;
  double probability = 0;
  double typical_probability = 0;  // For a row of typical values.

  // For each of the encoder's features. They add up to probability - typical_probability.
  std::vector<double> effects = {};
  table::Table typical = {};  // One row.

  // The nearest memory cells, nearest first, in the table's own units.
  table::Table cells = {};
  std::vector<uint32_t> cell_labels = {};
  std::vector<double> cell_distances = {};  // After scaling.
};

// The effects are Shapley values against the typical row, estimated from orders of the features
// (Strumbelj and Kononenko, 2014), each order also reversed. It scores a few thousand rows. `table`
// is as for Encoder::Encode.
Explanation Explain(const Pipeline& pipeline, const table::Table& table, uint32_t row,
                    const Context& context);

}  // namespace credence::learn
