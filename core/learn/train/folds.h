// Sharing rows out among folds.
#pragma once

#include <cstdint>
#include <span>
#include <vector>

#include "core/base/random.h"

namespace credence::learn {

// For each row a part, such that part i has about shares[i] of every class. Rows of one group stay
// together; `groups` is empty or as in Examples. With few groups a part may be empty. O(rows x
// parts).
std::vector<uint32_t> AssignParts(std::span<const uint32_t> labels, uint32_t classes,
                                  std::span<const uint32_t> groups, std::span<const double> shares,
                                  Random random);

// AssignParts with equal shares.
std::vector<uint32_t> AssignFolds(std::span<const uint32_t> labels, uint32_t classes,
                                  std::span<const uint32_t> groups, uint32_t folds, Random random);

// Ascending row numbers.
struct Split {
  std::vector<uint32_t> train;
  std::vector<uint32_t> test;
};

// Holds out the rows that are assigned to `fold`.
Split SplitAt(std::span<const uint32_t> assigned, uint32_t fold);

}  // namespace credence::learn
