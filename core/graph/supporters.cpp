#include "core/graph/supporters.h"

#include <algorithm>
#include <bit>
#include <cmath>
#include <numbers>
#include <utility>
#include <xsimd/xsimd.hpp>

namespace credence::graph {
namespace {

using Bytes = xsimd::make_sized_batch_t<uint8_t, 16>;

// A part of a set of groups. It fills one cache line, since following a link costs a cache miss.
struct alignas(64) Sketch {
  static constexpr size_t kBytes = 64;
  std::array<uint8_t, kBytes> bytes = {};
};

template <typename Unite>
[[gnu::noinline]] void Spread(const Adjacency& in, const Sketch* before, size_t begin, size_t end,
                              Sketch* after) {
  constexpr size_t kBatches = Sketch::kBytes / Bytes::size;
  const auto load = [&](size_t vertex, size_t batch) {
    return Bytes::load_aligned(&before[vertex].bytes[batch * Bytes::size]);
  };
  // WebAssembly has no prefetch, but a short loop of loads lets many cache misses overlap.
  constexpr uint32_t kAhead = 128;
  uint32_t fetched = in.starts[begin];
  uint8_t touched = 0;
  for (size_t vertex = begin; vertex < end; ++vertex) {
    if (fetched < in.starts[vertex + 1]) {
      const uint32_t until = std::min(in.starts[vertex + 1] + kAhead, in.starts[end]);
      for (; fetched < until; ++fetched) touched ^= before[in.neighbours[fetched]].bytes[0];
    }
    std::array<Bytes, kBatches> sum;
    for (size_t batch = 0; batch < kBatches; ++batch) sum[batch] = load(vertex, batch);
    for (const uint32_t source : in[vertex]) {
      for (size_t batch = 0; batch < kBatches; ++batch) {
        sum[batch] = Unite()(sum[batch], load(source, batch));
      }
    }
    for (size_t batch = 0; batch < kBatches; ++batch) {
      sum[batch].store_aligned(&after[vertex].bytes[batch * Bytes::size]);
    }
  }
  [[maybe_unused]] const volatile uint8_t kept = touched;
}

// For each of `parts` in turn: starts each vertex with start(part, vertex), spreads the sketches a
// link at a time, and calls tally(distance, begin, sketches) on each tile after each step.
template <typename Unite, typename Start, typename Tally>
void SpreadParts(const Adjacency& in, size_t parts, Start start, Tally tally,
                 const Context& context) {
  std::vector<Sketch> before(in.size());
  std::vector<Sketch> after(in.size());
  const double share = 1.0 / static_cast<double>(parts * kSupporterDistances);
  for (size_t part = 0; part < parts; ++part) {
    ParallelFor(context.Part(0), in.size(), kVertexTile, [&](size_t begin, size_t end) {
      for (size_t vertex = begin; vertex < end; ++vertex) before[vertex] = start(part, vertex);
    });
    for (size_t distance = 0; distance < kSupporterDistances; ++distance) {
      ParallelFor(context.Part(share), in.size(), kVertexTile, [&](size_t begin, size_t end) {
        Spread<Unite>(in, before.data(), begin, end, after.data());
        tally(distance, begin, std::span<const Sketch>(after).subspan(begin, end - begin));
      });
      before.swap(after);
    }
  }
}

// Each byte holds two registers. The larger of two bytes has the larger upper one.
struct Larger {
  Bytes operator()(Bytes left, Bytes right) const {
    const Bytes lower(0x0F);
    return (xsimd::max(left, right) & ~lower) | xsimd::max(left & lower, right & lower);
  }
};

[[gnu::noinline]] void AddBits(std::span<const Sketch> sketches, double* counts) {
  for (const Sketch& sketch : sketches) {
    int bits = 0;
    for (const uint64_t word : std::bit_cast<std::array<uint64_t, Sketch::kBytes / 8>>(sketch)) {
      bits += std::popcount(word);
    }
    *counts++ += bits;
  }
}

constexpr size_t kRegisters = 256;
constexpr size_t kRegistersInSketch = 2 * Sketch::kBytes;

// Registers of four bits stop at this rank. Some stay below it up to tens of millions of groups.
constexpr uint32_t kTopRank = 15;

// What the estimator needs of a counter: its empty and its full registers and, in units of
// 2^-kTopRank, the sum of 2^-rank over all.
struct Reading {
  uint32_t sum = 0;
  uint16_t empty = 0;
  uint16_t full = 0;
};

[[gnu::noinline]] void AddRegisters(std::span<const Sketch> sketches, Reading* reading) {
  using Words = xsimd::make_sized_batch_t<int32_t, 4>;
  const auto power = [](Words shifted) {
    return xsimd::bitwise_cast<float>(shifted & Words(0xFF << 23));
  };
  for (const Sketch& sketch : sketches) {
    Words sum = 0;
    for (size_t at = 0; at < Sketch::kBytes; at += Bytes::size) {
      const Bytes pairs = Bytes::load_aligned(&sketch.bytes[at]);
      const Bytes upper = xsimd::bitwise_cast<uint8_t>(xsimd::bitwise_cast<int32_t>(pairs) >> 4);
      for (const Bytes ranks : {pairs & Bytes(0x0F), upper & Bytes(0x0F)}) {
        reading->empty += std::popcount((ranks == Bytes(0)).mask());
        reading->full += std::popcount((ranks == Bytes(kTopRank)).mask());
        // A float with this exponent is 2^(kTopRank - rank).
        const auto exponents = xsimd::bitwise_cast<int32_t>(Bytes(127 + kTopRank) - ranks);
        sum += xsimd::to_int((power(exponents << 23) + power(exponents << 15)) +
                             (power(exponents << 7) + power(exponents >> 1)));
      }
    }
    (reading++)->sum += xsimd::reduce_add(sum);
  }
}

// Ertl's estimator, whose sigma and tau stand in for the empty and the full registers and so remove
// the bias at small and at large counts.
class Estimator {
 public:
  Estimator() {
    for (size_t count = 0; count <= kRegisters; ++count) {
      const double share = static_cast<double>(count) / kRegisters;
      of_empty_[count] = kRegisters * (Sigma(share) - share);
      of_full_[count] = kRegisters * kUnit * (2 * Tau(1 - share) - share);
    }
  }

  double operator()(Reading reading) const {
    constexpr double kScale = kRegisters * kRegisters / (2 * std::numbers::ln2);
    return kScale / (reading.sum * kUnit + of_empty_[reading.empty] + of_full_[reading.full]);
  }

 private:
  static constexpr double kUnit = 1.0 / (1 << kTopRank);
  static constexpr int kTerms = 32;

  static double Sigma(double x) {
    double sum = x;
    for (int term = 0; term < kTerms; ++term) sum += std::ldexp(x *= x, term);
    return sum;
  }

  static double Tau(double x) {
    double sum = 1 - x;
    for (int term = 1; term <= kTerms; ++term) {
      x = std::sqrt(x);
      sum -= std::ldexp((1 - x) * (1 - x), -term);
    }
    return sum / 3;
  }

  std::array<double, kRegisters + 1> of_empty_ = {};
  std::array<double, kRegisters + 1> of_full_ = {};
};

std::vector<double> CountLinkingGroups(const Adjacency& in, std::span<const uint32_t> groups,
                                       const Context& context) {
  std::vector<double> counts(in.size());
  std::vector<uint32_t> last_reached(in.size(), UINT32_MAX);
  ForEachTile(context, in.size(), [&](size_t begin, size_t end) {
    for (auto vertex = static_cast<uint32_t>(begin); vertex < end; ++vertex) {
      last_reached[groups[vertex]] = vertex;
      uint32_t count = 0;
      for (const uint32_t source : in[vertex]) {
        count += std::exchange(last_reached[groups[source]], vertex) != vertex ? 1 : 0;
      }
      counts[vertex] = count;
    }
  });
  return counts;
}

size_t CountGroups(std::span<const uint32_t> groups) {
  return groups.empty() ? 0 : size_t{std::ranges::max(groups)} + 1;
}

}  // namespace

Supporters CountSupporters(const Adjacency& in, std::span<const uint32_t> groups,
                           const Context& context) {
  constexpr size_t kBits = 8 * Sketch::kBytes;
  Supporters counts;
  counts.fill(std::vector<double>(in.size(), -1));
  const auto start = [&](size_t part, size_t vertex) {
    Sketch sketch;
    const size_t bit = groups[vertex] % kBits;
    if (groups[vertex] / kBits == part) sketch.bytes[bit / 8] = 1 << (bit % 8);
    return sketch;
  };
  const auto tally = [&](size_t distance, size_t begin, std::span<const Sketch> sketches) {
    AddBits(sketches, &counts[distance][begin]);
  };
  SpreadParts<std::bit_or<>>(in, (CountGroups(groups) + kBits - 1) / kBits, start, tally, context);
  return counts;
}

Supporters EstimateSupporters(const Adjacency& in, std::span<const uint32_t> groups, Random random,
                              const Context& context) {
  Supporters counts;
  counts[0] = CountLinkingGroups(in, groups, context.Part(0.05));

  std::array<std::vector<Reading>, kSupporterDistances> readings;
  std::fill(readings.begin() + 1, readings.end(), std::vector<Reading>(in.size()));
  const auto start = [&](size_t part, size_t vertex) {
    const uint64_t hash = random.Fork(groups[vertex]).Bits();
    const size_t slot = hash % kRegisters;
    const uint32_t rank = std::min<uint32_t>(std::countl_zero(hash) + 1, kTopRank);
    Sketch sketch;
    if (slot / kRegistersInSketch == part) {
      sketch.bytes[slot % kRegistersInSketch / 2] = rank << (slot % 2 * 4);
    }
    return sketch;
  };
  const auto tally = [&](size_t distance, size_t begin, std::span<const Sketch> sketches) {
    if (distance > 0) AddRegisters(sketches, &readings[distance][begin]);
  };
  SpreadParts<Larger>(in, kRegisters / kRegistersInSketch, start, tally, context);

  const Estimator estimator;
  const auto others = static_cast<double>(CountGroups(groups)) - 1;
  for (size_t distance = 1; distance < kSupporterDistances; ++distance) {
    counts[distance].resize(in.size());
    for (size_t vertex = 0; vertex < in.size(); ++vertex) {
      const double estimate = estimator(readings[distance][vertex]);
      counts[distance][vertex] =
          std::clamp(std::nearbyint(estimate) - 1, counts[distance - 1][vertex], others);
    }
  }
  return counts;
}

}  // namespace credence::graph
