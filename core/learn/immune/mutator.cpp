#include "core/learn/immune/mutator.h"

#include <algorithm>
#include <cmath>
#include <limits>
#include <utility>

#include "core/base/indices.h"
#include "core/numeric/tiles_kernel.h"

namespace credence::learn {
namespace {

using V = numeric::Lanes<float>;
using Words = numeric::Lanes<uint32_t>;

// xoshiro128+ (Blackman and Vigna, 2021) in each lane.
struct LaneRandom {
  Words Next() {
    const Words result = s[0] + s[3];
    const Words shifted = s[1] << 9;
    s[2] ^= s[0];
    s[3] ^= s[1];
    s[1] ^= s[2];
    s[0] ^= s[3];
    s[2] ^= shifted;
    s[3] = (s[3] << 11) | (s[3] >> 21);
    return result;
  }

  std::array<Words, 4> s;
};

// Where a mutant may lie in four columns.
struct Box {
  Box(V parent, V reach, V lows, V highs)
      : low(xsimd::max(parent - reach, lows)),
        step((xsimd::min(parent + reach, highs) - low) * V(0x1p-16F)) {}

  // The point that draws of 16 bits choose.
  [[nodiscard]] V At(Words draws) const {
    return low + step * xsimd::to_float(xsimd::bitwise_cast<int32_t>(draws));
  }

  V low;
  V step;
};

// Writes mutants in pairs, which take 16 bits each of a draw and share the work on the box.
[[gnu::noinline]] void DrawNumbers(const Habitat& habitat, const float* parent, float width,
                                   size_t count, uint32_t* state, float* out) {
  const size_t stride = habitat.lows.size();
  const float* lows = habitat.lows.data();
  const float* highs = habitat.highs.data();
  const float* half_ranges = habitat.half_ranges.data();
  LaneRandom random;
  CREDENCE_UNROLL
  for (size_t i = 0; i < 4; ++i) random.s[i] = Words::load_unaligned(state + i * Words::size);
  for (size_t made = 0; made < count; made += 2, out += 2 * stride) {
    for (size_t j = 0; j < stride; j += V::size) {
      const Box box(V::load_unaligned(parent + j), V(width) * V::load_unaligned(half_ranges + j),
                    V::load_unaligned(lows + j), V::load_unaligned(highs + j));
      const Words draw = random.Next();
      box.At(draw >> 16).store_unaligned(out + j);
      box.At((draw << 16) >> 16).store_unaligned(out + stride + j);
    }
  }
  CREDENCE_UNROLL
  for (size_t i = 0; i < 4; ++i) random.s[i].store_unaligned(state + i * Words::size);
}

// The top 32 bits of a draw, as a number below `count`.
uint32_t Choose(uint64_t bits, uint32_t count) { return (bits >> 32) * count >> 32; }

[[gnu::noinline]] void DrawLevels(std::span<const uint32_t> levels, float chance, Random& source,
                                  float* values) {
  const auto threshold = static_cast<int32_t>(chance * 0x1p24F);
  Random random = source;
  for (size_t j = 0; j < levels.size(); ++j) {
    const uint64_t bits = random.Bits();
    const auto drawn = static_cast<int32_t>(Choose(bits, levels[j]));
    const auto kept = static_cast<int32_t>(values[j]);
    values[j] =
        static_cast<float>(static_cast<int32_t>(bits & 0xFFFFFF) < threshold ? drawn : kept);
  }
  source = random;
}

}  // namespace

Habitat::Habitat(const CellPool& rows, FeatureLayout row_layout)
    : layout(std::move(row_layout)),
      lows(rows.Cell(0), rows.Cell(1)),
      highs(lows),
      half_ranges(rows.Stride()) {
  for (size_t j = 0; j < layout.numeric; j += V::size) {
    V low = V::load_unaligned(&lows[j]);
    V high = low;
    for (size_t row = 1; row < rows.Size(); ++row) {
      low = xsimd::min(low, V::load_unaligned(rows.Cell(row) + j));
      high = xsimd::max(high, V::load_unaligned(rows.Cell(row) + j));
    }
    low.store_unaligned(&lows[j]);
    high.store_unaligned(&highs[j]);
    ((high - low) * V(0.5F)).store_unaligned(&half_ranges[j]);
  }
  for (size_t j = layout.numeric; j < rows.Stride(); ++j) {
    lows[j] = std::numeric_limits<float>::lowest();
    highs[j] = std::numeric_limits<float>::max();
    half_ranges[j] = 0;
  }
}

double Habitat::Diameter() const {
  auto square = static_cast<double>(layout.levels.size() + 1);
  for (const double half_range : half_ranges) square += 4 * half_range * half_range;
  return std::sqrt(square);
}

BoxMutator::BoxMutator(const Habitat& habitat, Random random) : habitat_(habitat), random_(random) {
  for (uint32_t& word : state_) word = static_cast<uint32_t>(random_.Bits());
  if (habitat.layout.numeric < V::size) return;
  widest_ = Sequence(habitat.layout.numeric);
  std::ranges::stable_sort(widest_, {}, [&](uint32_t j) { return -habitat.half_ranges[j]; });
  widest_.resize(V::size);
}

void BoxMutator::Clone(const CellPool& from, size_t parent, float width, size_t count,
                       CellPool& to) {
  if (count == 0) return;
  const size_t first = to.Grow(count, from.Label(parent));
  DrawNumbers(habitat_, from.Cell(parent), width, count, state_.data(), to.Cell(first));
  if (habitat_.layout.levels.empty()) return;
  for (size_t mutant = first; mutant < first + count; ++mutant) {
    DrawLevels(habitat_.layout.levels, width, random_, to.Cell(mutant) + habitat_.layout.numeric);
  }
}

[[gnu::noinline]] void BoxMutator::CloneNear(const CellPool& from,
                                             std::span<const uint32_t> parents,
                                             std::span<const Brood> broods, const float* antigen,
                                             float limit, CellPool& to) {
  if (widest_.empty()) {
    for (size_t i = 0; i < broods.size(); ++i) {
      Clone(from, parents[i], broods[i].width, broods[i].count, to);
    }
    return;
  }
  const std::array columns = {widest_[0], widest_[1], widest_[2], widest_[3]};
  const auto gather = [&](const float* row) {
    return V(row[columns[0]], row[columns[1]], row[columns[2]], row[columns[3]]);
  };
  const V target = gather(antigen);
  const V lows = gather(habitat_.lows.data());
  const V highs = gather(habitat_.highs.data());
  const V half_ranges = gather(habitat_.half_ranges.data());
  for (size_t i = 0; i < broods.size(); ++i) {
    const auto [count, width] = broods[i];
    if (drawn_.size() < count) drawn_.resize(count);
    const Box box(gather(from.Cell(parents[i])), V(width) * half_ranges, lows, highs);
    size_t kept = 0;
    for (size_t mutant = 0; mutant < count; ++mutant) {
      const auto bits = xsimd::bitwise_cast<uint16_t>(numeric::Lanes<uint64_t>(random_.Bits()));
      const V values =
          box.At(xsimd::bitwise_cast<uint32_t>(xsimd::zip_lo(bits, numeric::Lanes<uint16_t>(0))));
      values.store_unaligned(drawn_[kept].data());
      kept += numeric::SumLanes(numeric::DistanceTerms::Numeric(values, target)) < limit ? 1 : 0;
    }
    if (kept == 0) continue;
    Clone(from, parents[i], width, kept, to);
    for (size_t mutant = 0; mutant < kept; ++mutant) {
      float* const values = to.Cell(to.Size() - kept + mutant);
      for (size_t lane = 0; lane < V::size; ++lane) values[columns[lane]] = drawn_[mutant][lane];
    }
  }
}

PointMutator::PointMutator(const Habitat& habitat, uint32_t classes, double rate, Random random)
    : habitat_(habitat), classes_(classes), random_(random) {
  // Both are geometric; the first is cut off at the class, which follows the last column.
  const auto last = static_cast<double>(habitat.layout.Columns());
  const double any = 1 - std::pow(1 - rate, last + 1);
  const double log_kept = std::log1p(-rate);
  for (size_t i = 0; i < kQuantiles; ++i) {
    const double share = (static_cast<double>(i) + 0.5) / kQuantiles;
    firsts_[i] = static_cast<uint32_t>(std::min(last, std::log1p(-share * any) / log_kept));
    steps_[i] = static_cast<uint32_t>(std::min(last, std::log1p(-share) / log_kept)) + 1;
  }
}

[[gnu::noinline]] void PointMutator::Clone(CellPool& pool, size_t parent, size_t count) {
  const size_t numeric = habitat_.layout.numeric;
  const size_t columns = habitat_.layout.Columns();
  const float* lows = habitat_.lows.data();
  const float* half_ranges = habitat_.half_ranges.data();
  const size_t first = pool.Grow(count, 0);
  for (size_t mutant = first; mutant < first + count; ++mutant) pool.Set(mutant, pool, parent);
  Random random = random_;
  for (size_t mutant = first; mutant < first + count; ++mutant) {
    float* const values = pool.Cell(mutant);
    uint64_t bits = random.Bits();
    size_t j = firsts_[(bits >> 16) % kQuantiles];
    // Each draw gives a value from its top bits, and the next step from its bottom ones.
    const auto step = [&] { return steps_[std::exchange(bits, random.Bits()) % kQuantiles]; };
    for (; j < numeric; j += step()) {
      const auto halves = static_cast<float>(static_cast<int32_t>(bits >> 40)) * 0x1p-23F;
      values[j] = lows[j] + halves * half_ranges[j];
    }
    for (; j < columns; j += step()) {
      values[j] = static_cast<float>(Choose(bits, habitat_.layout.levels[j - numeric]));
    }
    if (j == columns) pool.Label(mutant) = Choose(bits, classes_);
  }
  random_ = random;
}

}  // namespace credence::learn
