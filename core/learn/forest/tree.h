// One decision tree over byte codes.
#pragma once

#include <cstdint>
#include <span>
#include <vector>

#include "core/base/json_fwd.h"
#include "core/base/matrix.h"

namespace credence::learn::forest {

struct Tree {
  // A split sends a row to node `next`, or to the one after if its code is above the threshold. A
  // leaf has `next` as the first of its votes.
  struct Node {
    static constexpr uint32_t kLeaf = 1U << 31;

    uint32_t test = kLeaf;  // column x 256 + threshold, or kLeaf + the number of votes.
    uint32_t next = 0;
  };

  uint32_t salt = 0;        // For LevelOrder.
  std::vector<Node> nodes;  // The root is first, and children follow their parent.

  // The votes of a leaf add up to 1. Pure leaves share the first, a whole vote for each class.
  std::vector<uint32_t> vote_classes;
  std::vector<float> vote_shares;

  // Adds its votes for these rows of `codes` to the same rows of `sums`.
  void Vote(const Matrix<uint8_t>& codes, std::span<const uint32_t> rows,
            Matrix<float>& sums) const;

  [[nodiscard]] Json Save() const;
  static Tree Load(const Json& saved, size_t columns, uint32_t classes);
};

}  // namespace credence::learn::forest
