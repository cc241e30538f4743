#include "core/learn/immune/census.h"

#include <algorithm>
#include <numeric>

namespace credence::learn {

// Each column has one more level, for values that training did not see.
Census::Census(const FeatureLayout& layout)
    : layout_(&layout),
      sums_(layout.numeric),
      squares_(layout.numeric),
      counts_(std::accumulate(layout.levels.begin(), layout.levels.end(), layout.levels.size())) {}

void Census::Count(std::span<const float> row, int32_t times) {
  size_ += times;
  const size_t numeric = sums_.size();
  double* const sums = sums_.data();
  double* const squares = squares_.data();
  for (size_t j = 0; j < numeric; ++j) {
    const double value = row[j];
    sums[j] += times * value;
    squares[j] += times * value * value;
  }
  for (size_t j = 0, first = 0; j < layout_->levels.size(); first += layout_->levels[j++] + 1) {
    counts_[first + static_cast<size_t>(row[numeric + j])] += times;
  }
}

float Census::Centre(std::span<float> centre) const {
  const size_t numeric = sums_.size();
  const double each = 1.0 / size_;
  double spread = 0;
  for (size_t j = 0; j < numeric; ++j) {
    const double mean = sums_[j] * each;
    centre[j] = static_cast<float>(mean);
    spread += std::max(0.0, squares_[j] * each - mean * mean);
  }
  for (size_t j = 0, first = 0; j < layout_->levels.size(); first += layout_->levels[j++] + 1) {
    const auto counts = std::span(counts_).subspan(first, layout_->levels[j] + 1);
    const auto commonest = std::ranges::max_element(counts);
    centre[numeric + j] = static_cast<float>(commonest - counts.begin());
    spread += (size_ - *commonest) * each;
  }
  return static_cast<float>(spread);
}

}  // namespace credence::learn
