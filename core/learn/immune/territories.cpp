#include "core/learn/immune/territories.h"

#include <algorithm>

#include "core/numeric/tiles_kernel.h"

namespace credence::learn {
namespace {

using V = numeric::Lanes<float>;

[[gnu::noinline]] void Widen(std::span<float> squares, const float* spreads) {
  for (size_t at = 0; at < squares.size(); at += V::size) {
    xsimd::sqrt(V::load_unaligned(&squares[at]) + V::load_unaligned(spreads + at))
        .store_unaligned(&squares[at]);
  }
}

}  // namespace

TerritoryIndex::TerritoryIndex(const Territories& territories, std::span<const uint32_t> members,
                               size_t numeric)
    : centres_(TakeRows(territories.centres.features, members), numeric),
      sizes_((members.size() + V::size - 1) / V::size * V::size),
      spreads_(sizes_.size(), kNowhere * kNowhere) {
  for (size_t place = 0; place < members.size(); ++place) {
    sizes_[place] = static_cast<float>(territories.sizes[members[place]]);
    spreads_[place] = territories.spreads[members[place]];
  }
}

void TerritoryIndex::Measure(std::span<const float> queries, const Visitor& visit) const {
  constexpr size_t kBatch = 16;
  if (sizes_.empty()) return;
  const size_t columns = centres_.Columns();
  const size_t count = queries.size() / columns;
  Matrix<float> distances(std::min(kBatch, count), sizes_.size());
  for (size_t first = 0; first < count; first += kBatch) {
    const size_t batch = std::min(kBatch, count - first);
    numeric::SquaredDistances(queries.subspan(first * columns, batch * columns), centres_, 0,
                              centres_.Rows(), distances.Values().data(), distances.Columns());
    for (size_t query = 0; query < batch; ++query) {
      Widen(distances.Row(query), spreads_.data());
      visit(first + query, distances.Row(query));
    }
  }
}

[[gnu::noinline]] double FocusedMean(std::span<const float> distances, std::span<const float> sizes,
                                     uint32_t focus) {
  V leasts(TerritoryIndex::kNowhere);
  V sums(0);
  V weights(0);
  for (size_t at = 0; at < sizes.size(); at += V::size) {
    const V distance = V::load_unaligned(&distances[at]);
    const V size = V::load_unaligned(&sizes[at]);
    leasts = xsimd::min(leasts, distance);
    sums += size * distance;
    weights += size;
  }
  const float least = xsimd::reduce_min(leasts);
  const float mean = numeric::SumLanes(sums) / numeric::SumLanes(weights);
  if (mean - least <= 1e-5F * mean) return mean;

  const V slope(1 / (mean - least));
  sums = weights = V(0);
  for (size_t at = 0; at < sizes.size(); at += V::size) {
    const V distance = V::load_unaligned(&distances[at]);
    V weight = xsimd::max(V(mean) - distance, V(0)) * slope;
    // Powers of a smaller nearness would be subnormal numbers, which are slow.
    weight = xsimd::select(weight > V(focus > 8 ? 0.08F : 0), weight, V(0));
    for (uint32_t power = 1; power < focus; power *= 2) weight *= weight;
    weight *= V::load_unaligned(&sizes[at]);
    sums += weight * distance;
    weights += weight;
  }
  return numeric::SumLanes(sums) / numeric::SumLanes(weights);
}

}  // namespace credence::learn
