// A graph as a list of edges.
#pragma once

#include <cstdint>
#include <vector>

namespace credence::graph {

struct Edge {
  uint32_t from = 0;
  uint32_t to = 0;

  bool operator==(const Edge&) const = default;
};

// Vertices are numbered from 0. Loops are allowed, but no edge is listed twice.
struct Graph {
  uint32_t vertices = 0;
  std::vector<Edge> edges;
  bool directed = true;
};

}  // namespace credence::graph
