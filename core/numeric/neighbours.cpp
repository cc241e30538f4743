#include "core/numeric/neighbours.h"

#include <algorithm>
#include <bit>
#include <limits>
#include <numeric>

#include "core/base/error.h"
#include "core/numeric/tiles_kernel.h"

namespace credence::numeric {
namespace {

using V = Lanes<float>;
constexpr size_t kPanel = PackedRows<float>::kPanel;
constexpr size_t kLeafPanels = 4;
constexpr size_t kLeaf = kLeafPanels * kPanel;
constexpr size_t kBatch = 32;  // Queries that share a leaf while it is in the cache.

// A distance above a row number, so that one comparison orders neighbours and settles ties.
using Key = uint64_t;
Key MakeKey(float distance, uint32_t row) {
  return Key{std::bit_cast<uint32_t>(distance)} << 32 | row;
}
float DistanceOf(Key key) { return std::bit_cast<float>(static_cast<uint32_t>(key >> 32)); }

// The numeric column in which a few of the members lie furthest from each other.
[[gnu::noinline]] size_t WidestColumn(const Matrix<float>& rows, std::span<const uint32_t> members,
                                      size_t numeric) {
  constexpr size_t kPairs = 16;
  const size_t step = members.size() / (2 * kPairs);
  std::vector<float> spreads(numeric);
  for (size_t pair = 0; pair < kPairs; ++pair) {
    const float* a = rows.Row(members[pair * step]).data();
    const float* b = rows.Row(members[(pair + kPairs) * step]).data();
    for (size_t j = 0; j < numeric; ++j) spreads[j] += std::abs(a[j] - b[j]);
  }
  return std::ranges::max_element(spreads) - spreads.begin();
}

// Orders the members so that each run of kLeaf lies in a small box.
void SplitIntoLeaves(const Matrix<float>& rows, std::span<uint32_t> members, size_t numeric) {
  if (members.size() <= kLeaf || numeric == 0) return;
  const size_t column = WidestColumn(rows, members, numeric);
  const size_t half = (members.size() + kLeaf - 1) / kLeaf / 2 * kLeaf;
  std::ranges::nth_element(members, members.begin() + static_cast<ptrdiff_t>(half), {},
                           [&](uint32_t row) { return rows(row, column); });
  SplitIntoLeaves(rows, members.first(half), numeric);
  SplitIntoLeaves(rows, members.subspan(half), numeric);
}

// Writes the squared distance from the query to each box, and returns the nearest box. Each term is
// at most that of a row in the box and rounding keeps order, so the bounds hold exactly.
[[gnu::noinline]] size_t BoundLeaves(const float* query, const PackedRows<float>& lows,
                                     const PackedRows<float>& highs, float* bounds) {
  const size_t columns = lows.Columns();
  const size_t leaves = lows.Rows();
  for (size_t first = 0; first < leaves; first += kPanel) {
    const float* low = lows.Panel(first / kPanel);
    const float* high = highs.Panel(first / kPanel);
    std::array<V, 2> sums = {V(0), V(0)};
    for (size_t j = 0; j < columns; ++j) {
      const V value(query[j]);
      CREDENCE_UNROLL
      for (size_t half = 0; half < 2; ++half) {
        const size_t at = j * kPanel + half * V::size;
        const V inside = xsimd::min(xsimd::max(value, V::load_unaligned(low + at)),
                                    V::load_unaligned(high + at));
        sums[half] += DistanceTerms::Numeric(inside, value);
      }
    }
    sums[0].store_unaligned(bounds + first);
    sums[1].store_unaligned(bounds + first + V::size);
  }
  Key nearest = std::numeric_limits<Key>::max();
  for (uint32_t leaf = 0; leaf < leaves; ++leaf) {
    nearest = std::min(nearest, MakeKey(bounds[leaf], leaf));
  }
  return static_cast<uint32_t>(nearest);
}

// Merges a leaf's rows into `best`, which ascends.
[[gnu::noinline]] void ScanLeaf(const float* query, const PackedRows<float>& leaves, size_t leaf,
                                std::span<const uint32_t> order, std::span<Key> best) {
  const auto [sums] = SumTile<DistanceTerms, 1, kLeafPanels>(
      query, leaves.Panel(leaf * kLeafPanels), leaves.Numeric(), leaves.Columns());
  const V worst(DistanceOf(best.back()));
  std::array<float, kLeaf> distances;
  uint32_t near = 0;
  CREDENCE_UNROLL
  for (size_t i = 0; i < sums.size(); ++i) {
    near |= static_cast<uint32_t>((sums[i] <= worst).mask()) << (i * V::size);
    sums[i].store_unaligned(&distances[i * V::size]);
  }
  for (; near != 0; near &= near - 1) {
    const size_t lane = std::countr_zero(near);
    if (leaf * kLeaf + lane >= order.size()) return;
    const Key key = MakeKey(distances[lane], order[leaf * kLeaf + lane]);
    if (key >= best.back()) continue;
    size_t place = best.size() - 1;
    for (; place > 0 && best[place - 1] > key; --place) best[place] = best[place - 1];
    best[place] = key;
  }
}

}  // namespace

NeighbourIndex::NeighbourIndex(const Matrix<float>& rows, size_t numeric)
    : rows_(rows.Rows()),
      order_(rows_),
      leaves_(rows.Columns(), numeric),
      lows_(numeric, numeric),
      highs_(numeric, numeric) {
  std::iota(order_.begin(), order_.end(), 0);
  SplitIntoLeaves(rows, order_, numeric);
  std::vector<float> low(numeric);
  std::vector<float> high(numeric);
  for (size_t first = 0; first < rows_; first += kLeaf) {
    std::ranges::fill(low, std::numeric_limits<float>::max());
    std::ranges::fill(high, std::numeric_limits<float>::lowest());
    for (size_t place = first; place < first + kLeaf; ++place) {
      const std::span<const float> row = rows.Row(order_[std::min(place, rows_ - 1)]);
      leaves_.Append(row);
      for (size_t j = 0; j < numeric; ++j) {
        const float value = row[j];
        low[j] = value < low[j] ? value : low[j];
        high[j] = value > high[j] ? value : high[j];
      }
    }
    lows_.Append(low);
    highs_.Append(high);
  }
}

Matrix<Neighbour> NeighbourIndex::Find(std::span<const float> queries, size_t k) const {
  Ensure(k >= 1 && k <= rows_, "there are k rows to find");
  const size_t columns = leaves_.Columns();
  const size_t leaves = lows_.Rows();
  Matrix<Neighbour> found(queries.size() / columns, k);
  Matrix<float> bounds(kBatch, leaves + kPanel);
  Matrix<Key> best(kBatch, k);
  for (size_t first = 0; first < found.Rows(); first += kBatch) {
    const size_t count = std::min(kBatch, found.Rows() - first);
    const float* batch = &queries[first * columns];
    std::ranges::fill(best.Values(), MakeKey(std::numeric_limits<float>::max(), UINT32_MAX));
    for (size_t q = 0; q < count; ++q) {
      const size_t nearest = BoundLeaves(batch + q * columns, lows_, highs_, bounds.Row(q).data());
      ScanLeaf(batch + q * columns, leaves_, nearest, order_, best.Row(q));
      bounds(q, nearest) = std::numeric_limits<float>::infinity();
    }
    for (size_t leaf = 0; leaf < leaves; ++leaf) {
      for (size_t q = 0; q < count; ++q) {
        if (bounds(q, leaf) > DistanceOf(best(q, k - 1))) continue;
        ScanLeaf(batch + q * columns, leaves_, leaf, order_, best.Row(q));
      }
    }
    std::ranges::transform(best.Values().first(count * k), &found(first, 0), [](Key key) {
      return Neighbour{DistanceOf(key), static_cast<uint32_t>(key)};
    });
  }
  return found;
}

std::vector<uint32_t> NeighbourIndex::Nearest(const Matrix<float>& queries,
                                              const Context& context) const {
  const size_t columns = queries.Columns();
  std::vector<uint32_t> nearest(queries.Rows());
  ParallelFor(context, nearest.size(), QueriesPerRun(rows_ * columns),
              [&](size_t begin, size_t end) {
                const Matrix<Neighbour> found =
                    Find(queries.Values().subspan(begin * columns, (end - begin) * columns), 1);
                std::ranges::transform(found.Values(), &nearest[begin], &Neighbour::row);
              });
  return nearest;
}

size_t QueriesPerRun(size_t values) {
  constexpr size_t kTermsPerRun = size_t{1} << 26;  // About 5 ms.
  return std::clamp<size_t>(kTermsPerRun / std::max<size_t>(values, 1) / 4 * 4, 4, 128);
}

}  // namespace credence::numeric
