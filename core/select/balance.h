// Balanced containers: equally many rows of each class, the surest first.
#pragma once

#include <cstddef>
#include <cstdint>
#include <span>
#include <vector>

#include "core/base/random.h"
#include "core/table/dataset.h"

namespace credence::select {

struct BalanceOptions {
  size_t per_class = 200;  // 0 for as many as the smallest class has.

  // Numbers, one for each row of the dataset. A higher one is surer, unless the column is a score
  // that runs from one of two classes to the other: then each class is surest at its own end.
  const table::Column* confidence = nullptr;
};

// Algorithm 2 of the immune paper, on these labelled rows. A smaller class lowers the number taken
// from all, but not below 10. Ties, and all rows where there is no confidence, are drawn at random.
// Returns ascending rows. Throws Error(kBadOption) if the confidence is text.
std::vector<uint32_t> BalanceRows(const table::Dataset& dataset, std::span<const uint32_t> rows,
                                  const BalanceOptions& options, Random random);

// These labelled rows, class by class.
std::vector<std::vector<uint32_t>> RowsByClass(const table::Dataset& dataset,
                                               std::span<const uint32_t> rows);

// RowsByClass, with the largest classes thinned at random until about `limit` rows are left.
std::vector<std::vector<uint32_t>> SampleByClass(const table::Dataset& dataset,
                                                 std::span<const uint32_t> rows, size_t limit,
                                                 Random random);

}  // namespace credence::select
