// Rows that repeat each other, which must never be on both sides of a split.
#pragma once

#include <cstddef>
#include <cstdint>
#include <vector>

#include "core/table/dataset.h"

namespace credence::learn {

// For each row a 64-bit hash of its cells, the same in any table with these columns in this order.
std::vector<uint64_t> HashRows(const table::Table& table);

// Joins the groups of labelled rows that agree in every feature, and returns how many rows repeat
// an earlier one. Where the features can take fewer combinations of values than there are rows,
// repeats are no sign of copying and new rows will repeat them too: then it only adds a warning.
size_t GroupRepeats(table::Dataset& dataset);

}  // namespace credence::learn
