// How many vertices, or groups of them, reach each vertex within a few links.
#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <span>
#include <vector>

#include "core/base/context.h"
#include "core/base/random.h"
#include "core/graph/link_graph.h"

namespace credence::graph {

inline constexpr size_t kSupporterDistances = 4;

// The relative standard error of an estimate: 1.04 over the root of its 256 registers.
inline constexpr double kSupporterError = 0.065;

// counts[d][v] is the number of groups, other than v's own, that have a vertex from which v can be
// reached in at most d + 1 links. `groups` numbers each vertex's group from 0, without gaps.
using Supporters = std::array<std::vector<double>, kSupporterDistances>;

// Searches from 512 groups at once, with a bit for each. O(groups * edges / 512).
Supporters CountSupporters(const Adjacency& in, std::span<const uint32_t> groups,
                           const Context& context);

// By HyperLogLog counters that follow the links (Boldi, Rosa and Vigna, 2011), read with Ertl's
// (2017) estimator. Distance 1 is exact, and the estimates are whole numbers that never fall with
// distance. O(vertices + edges).
Supporters EstimateSupporters(const Adjacency& in, std::span<const uint32_t> groups, Random random,
                              const Context& context);

}  // namespace credence::graph
