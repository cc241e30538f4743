// Lists of positions, and the values at them.
#pragma once

#include <cstddef>
#include <cstdint>
#include <span>
#include <vector>

namespace credence::inline base {

// 0 to count - 1.
std::vector<uint32_t> Sequence(size_t count);

// 0 to count - 1, without `but`.
std::vector<size_t> Indices(size_t count, size_t but = SIZE_MAX);

// values[index] for each of the indices.
template <typename Values>
auto Gather(const Values& values, std::span<const uint32_t> indices) {
  std::vector<typename Values::value_type> gathered(indices.size());
  for (size_t place = 0; place < indices.size(); ++place) gathered[place] = values[indices[place]];
  return gathered;
}

// At most `count` of the items, spread evenly over them.
template <typename Item>
std::vector<Item> TakeEvenly(const std::vector<Item>& items, size_t count) {
  if (items.size() <= count) return items;
  std::vector<Item> taken(count);
  for (uint64_t i = 0; i < count; ++i) taken[i] = items[i * items.size() / count];
  return taken;
}

}  // namespace credence::inline base
