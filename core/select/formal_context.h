// A table as rows that have or lack properties: the input of formal concept analysis.
#pragma once

#include <cstddef>
#include <cstdint>
#include <span>
#include <string>
#include <vector>

#include "core/table/dataset.h"

namespace credence::select {

// A set of a context's rows. Each class starts at a new word, so counting by class needs no mask.
using RowSet = std::vector<uint64_t>;

size_t CountRows(std::span<const uint64_t> set);
bool IsSubset(const RowSet& set, const RowSet& other);

// Sets `common` to the rows in both, and returns their number.
size_t Intersect(const RowSet& set, const RowSet& other, RowSet& common);

struct Property {
  uint32_t feature = 0;
  std::string text;  // Such as "width > 0.3".
  RowSet rows;
};

struct FormalContext {
  std::vector<std::vector<uint32_t>> members;  // The dataset's rows, by class.
  std::vector<size_t> class_starts;            // In words; one more than there are classes.
  RowSet all;
  std::vector<Property> properties;  // No two have the same rows.

  [[nodiscard]] std::span<const uint64_t> OfClass(const RowSet& set, size_t label) const {
    return std::span(set).subspan(class_starts[label],
                                  class_starts[label + 1] - class_starts[label]);
  }
  [[nodiscard]] bool Contains(const RowSet& set, size_t label, size_t member) const {
    return (OfClass(set, label)[member / 64] >> (member % 64) & 1) != 0;
  }

  // The rows that have all these properties.
  [[nodiscard]] RowSet Extent(std::span<const uint32_t> intent) const;
};

// Nominal scaling for text, and interordinal scaling (x <= t, x > t) for numbers at the quartiles
// of `rows`, or at the ends of `bins` equal shares of them. A missing value has no property. More
// than 20,000 rows are sampled, the largest classes first.
FormalContext ScaleFeatures(const table::Dataset& dataset, std::span<const uint32_t> rows,
                            std::span<const uint32_t> features, int bins);

// How a set of rows falls among the classes.
struct ClassProfile {
  std::vector<size_t> rows;
  std::vector<double> shares;  // Of each class's rows.
  std::vector<double> mix;  // The shares scaled to sum to 1, as if the classes were equally large.
};

ClassProfile ProfileOf(const FormalContext& formal, const RowSet& set);

// The cross table: each row's number from 1 and its class, then 1 or 0 for each property.
table::Table ContextTable(const table::Dataset& dataset, const FormalContext& formal);

}  // namespace credence::select
