// The cells of an immune learner while it trains.
#pragma once

#include <cstdint>
#include <span>
#include <vector>

#include "core/learn/learner.h"

namespace credence::learn {

// Labelled rows, each padded with zeros to whole vectors. Cells are made, measured and dropped by
// the hundred for every antigen, which suits this layout better than PackedRows.
class CellPool {
 public:
  explicit CellPool(const FeatureLayout& layout);

  // All the examples, in order.
  explicit CellPool(const Examples& examples);

  [[nodiscard]] size_t Size() const { return size_; }
  [[nodiscard]] size_t Stride() const { return stride_; }

  // Stride() values, valid until the pool grows.
  float* Cell(size_t cell) { return values_.data() + cell * stride_; }
  [[nodiscard]] const float* Cell(size_t cell) const { return values_.data() + cell * stride_; }

  uint32_t& Label(size_t cell) { return labels_[cell]; }
  [[nodiscard]] uint32_t Label(size_t cell) const { return labels_[cell]; }
  [[nodiscard]] std::span<const uint32_t> Labels() const { return {labels_.data(), size_}; }

  // Adds `count` cells with this label and stale values, and returns the first. A few places after
  // the last cell may be written too, and mean nothing.
  size_t Grow(size_t count, uint32_t label) {
    if (size_ + count + kSpare > labels_.size()) Reserve(size_ + count);
    for (size_t cell = size_; cell < size_ + count; ++cell) labels_[cell] = label;
    size_ += count;
    return size_ - count;
  }

  // `from` may be this pool.
  void Set(size_t cell, const CellPool& from, size_t source);
  void Append(const CellPool& from, size_t source) { Set(Grow(1, 0), from, source); }

  void Clear() { size_ = 0; }

  // Drops all but these cells, which ascend.
  void Keep(std::span<const uint32_t> cells);

  // The squared distances from `antigen`, a cell of a pool of the same layout, to the cells from
  // `begin` on. They go to the same places of `distances`, which is lengthened as needed, and may
  // end up longer than the pool.
  void Measure(const float* antigen, size_t begin, std::vector<float>& distances) const;

  [[nodiscard]] Cells ToCells() const;

 private:
  static constexpr size_t kSpare = 4;

  void Reserve(size_t cells);

  size_t columns_;
  size_t numeric_;
  size_t stride_;
  size_t size_ = 0;
  std::vector<float> caps_;  // The most that each column adds to a squared distance.
  std::vector<float> values_;
  std::vector<uint32_t> labels_;
};

// The first place of the least of at least one squared distance.
size_t Nearest(std::span<const float> distances);

}  // namespace credence::learn
