// The centre and spread of a set of rows, which rows can join and leave.
#pragma once

#include <cstdint>
#include <span>
#include <vector>

#include "core/learn/learner.h"

namespace credence::learn {

class Census {
 public:
  // `layout` must outlive the census.
  explicit Census(const FeatureLayout& layout);

  void Add(std::span<const float> row) { Count(row, 1); }
  void Remove(std::span<const float> row) { Count(row, -1); }

  [[nodiscard]] uint32_t Size() const { return size_; }

  // Writes each numeric column's mean and each nominal column's commonest level, the first in a
  // tie. Returns the rows' mean squared distance from that centre. There must be a row.
  float Centre(std::span<float> centre) const;

 private:
  void Count(std::span<const float> row, int32_t times);

  const FeatureLayout* layout_;
  int32_t size_ = 0;
  std::vector<double> sums_;
  std::vector<double> squares_;
  std::vector<int32_t> counts_;  // Of each level, column after column.
};

}  // namespace credence::learn
