// Columns as bytes, which is all that a tree sees of a row.
#pragma once

#include <cstdint>
#include <span>
#include <vector>

#include "core/learn/learner.h"

namespace credence::learn::forest {

// A number's code is how many of its column's edges lie below it.
class Bins {
 public:
  static constexpr size_t kEdges = 255;

  // Edges lie at even ranks of a sample with equally many rows of each class, so that a rare class
  // is resolved as finely as a common one. A column with few values has an edge between each two.
  Bins(const Examples& examples, Random random, const Context& context);

  // A row of kEdges for each numeric column.
  explicit Bins(Matrix<float> edges) : edges_(std::move(edges)) {}

  [[nodiscard]] const Matrix<float>& Edges() const { return edges_; }

  // Writes the codes of the numeric columns of whole rows to the same places in `codes`.
  void Encode(std::span<const float> rows, size_t columns, std::span<uint8_t> codes) const;

 private:
  Matrix<float> edges_;
};

// Scrambles 32 bits. Saved models depend on it.
inline uint32_t Scramble(uint32_t bits) {
  bits = (bits ^ (bits >> 16)) * 0x9E3779B1U;
  bits = (bits ^ (bits >> 15)) * 0x85EBCA6BU;
  return bits ^ (bits >> 13);
}

// Each tree puts a nominal column's levels in a random order of its own, so that a threshold picks
// a random subset of them, and a level that training did not see goes both ways across the forest.
class LevelOrder {
 public:
  // For the columns from `numeric` up to `columns`.
  LevelOrder(uint32_t salt, size_t numeric, size_t columns);

  // Writes the codes of one row's nominal columns to the same places in `codes`.
  void Encode(const float* row, uint8_t* codes) const;

 private:
  size_t numeric_;
  std::vector<uint32_t> keys_;
};

}  // namespace credence::learn::forest
