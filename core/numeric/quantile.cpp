#include "core/numeric/quantile.h"

#include <algorithm>
#include <array>
#include <bit>
#include <cmath>

#include "core/base/indices.h"

namespace credence::numeric {
namespace {

// A position in the low half, and in the high half a key that sorts as the value's nearest float.
uint64_t Entry(double value, uint32_t position) {
  const auto bits = std::bit_cast<uint32_t>(static_cast<float>(value) + 0.0F);
  const uint32_t key = bits ^ ((bits >> 31) != 0 ? UINT32_MAX : 1U << 31);
  return static_cast<uint64_t>(key) << 32 | position;
}

// One stable pass of a radix sort.
[[gnu::noinline]] void SortByByte(std::vector<uint64_t>& entries, std::vector<uint64_t>& spare,
                                  int shift) {
  std::array<uint32_t, 256> starts = {};
  for (const uint64_t entry : entries) ++starts[entry >> shift & 255];
  uint32_t total = 0;
  for (uint32_t& start : starts) {
    if (start == entries.size()) return;
    total += start;
    start = total - start;
  }
  for (const uint64_t entry : entries) spare[starts[entry >> shift & 255]++] = entry;
  entries.swap(spare);
}

}  // namespace

double Quantile(std::span<const double> sorted, double share) {
  const double place = share * static_cast<double>(sorted.size() - 1);
  const auto below = static_cast<size_t>(place);
  if (below + 1 >= sorted.size()) return sorted.back();
  return std::lerp(sorted[below], sorted[below + 1], place - static_cast<double>(below));
}

double Median(std::vector<double> values) {
  const auto middle = values.begin() + std::ssize(values) / 2;
  std::ranges::nth_element(values, middle);
  if (values.size() % 2 == 1) return *middle;
  return std::lerp(*std::max_element(values.begin(), middle), *middle, 0.5);
}

std::vector<uint32_t> SortedOrder(std::span<const double> values) {
  std::vector<uint64_t> entries(values.size());
  std::vector<uint64_t> spare(values.size());
  for (uint32_t position = 0; position < values.size(); ++position) {
    entries[position] = Entry(values[position], position);
  }
  for (int shift = 32; shift < 64; shift += 8) SortByByte(entries, spare, shift);

  // Only values that round to one float can still be out of order.
  std::vector<uint32_t> order(entries.begin(), entries.end());
  const auto less = [&](uint32_t a, uint32_t b) { return values[a] < values[b]; };
  for (size_t begin = 0, end = 0; begin < order.size(); begin = end) {
    while (end < order.size() && entries[end] >> 32 == entries[begin] >> 32) ++end;
    const auto run = std::span(order).subspan(begin, end - begin);
    if (!std::ranges::is_sorted(run, less)) std::ranges::stable_sort(run, less);
  }
  return order;
}

std::vector<uint32_t> Largest(std::span<const double> values, size_t count) {
  std::vector<uint32_t> order = Sequence(values.size());
  count = std::min(count, order.size());
  std::ranges::partial_sort(order, order.begin() + static_cast<ptrdiff_t>(count),
                            [&](uint32_t a, uint32_t b) {
                              return values[a] != values[b] ? values[a] > values[b] : a < b;
                            });
  order.resize(count);
  return order;
}

}  // namespace credence::numeric
