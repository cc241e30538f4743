// Link graphs for tests.
#pragma once

#include <vector>

#include "core/base/random.h"
#include "core/graph/link_graph.h"
#include "tests/core/support/harness.h"

namespace credence::graph {

// With loops, repeats, dead ends and a few popular targets.
inline std::vector<Edge> RandomLinks(uint32_t vertices, size_t count, uint64_t seed = 1) {
  Random random(seed);
  std::vector<Edge> edges(count);
  for (Edge& edge : edges) {
    edge = {random.Below(vertices - vertices / 10), random.Below(random.Below(vertices) + 1)};
  }
  return edges;
}

inline LinkGraph GraphOf(uint32_t vertices, const std::vector<Edge>& edges) {
  return MakeLinkGraph(vertices, edges, Harness());
}

}  // namespace credence::graph
