// Growing one extremely randomised tree (Geurts, Ernst and Wehenkel, 2006): each node draws one
// threshold at random for a few columns, and keeps the one that most lowers the Gini impurity.
//
// We depart from the paper in two ways, both so that one vector instruction tests sixteen columns.
// Thresholds are uniform over a column's byte codes, that is over ranks, which also suits heavy
// tails. And a tree shuffles the columns once; a node takes neighbours from a random place in that
// order. It may also draw several thresholds for a column, which comes close to the best split of a
// random forest (Breiman, 2001) without sorting.
#pragma once

#include <cstdint>
#include <span>

#include "core/learn/forest/tree.h"
#include "core/learn/learner.h"

namespace credence::learn::forest {

struct Growth {
  size_t candidates = 1;             // Columns tried at a node, not counting constant ones.
  size_t thresholds = 1;             // Drawn for each of them; below 256.
  size_t leaf_rows = 1;              // The fewest in a leaf.
  std::vector<float> class_weights;  // Above 0.
};

// `codes` are the examples' from Bins::Encode, and `rows`, at least one, are ordered by class.
Tree GrowTree(const Examples& examples, const Matrix<uint8_t>& codes,
              std::span<const uint32_t> rows, const Growth& growth, Random random,
              const Context& context);

}  // namespace credence::learn::forest
