#include "core/base/indices.h"

#include <numeric>

namespace credence::inline base {

std::vector<uint32_t> Sequence(size_t count) {
  std::vector<uint32_t> numbers(count);
  std::iota(numbers.begin(), numbers.end(), 0);
  return numbers;
}

std::vector<size_t> Indices(size_t count, size_t but) {
  std::vector<size_t> indices(std::from_range, Sequence(count));
  std::erase(indices, but);
  return indices;
}

}  // namespace credence::inline base
