#include "core/base/random.h"

#include <algorithm>
#include <cmath>
#include <numbers>

#include "core/base/indices.h"

namespace credence::inline base {

double Random::Normal() {
  const double radius = std::sqrt(-2 * std::log(1 - Uniform()));
  return radius * std::cos(2 * std::numbers::pi * Uniform());
}

std::vector<uint32_t> Random::Sample(size_t population, size_t count) {
  std::vector<uint32_t> items = Sequence(population);
  count = std::min(count, population);
  for (size_t i = 0; i < count; ++i) std::swap(items[i], items[i + Below(population - i)]);
  items.resize(count);
  return items;
}

}  // namespace credence::inline base
