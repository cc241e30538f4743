// Groups of vertices in which many pairs link to each other.
#pragma once

#include <cstdint>
#include <vector>

#include "core/base/context.h"
#include "core/graph/link_graph.h"

namespace credence::graph {

struct DenseGroup {
  std::vector<uint32_t> members;  // Ascending.
  double density = 0;             // The share of their pairs that are neighbours.
};

// Joins neighbours that have a quarter of their neighbours in common, as SCAN does (Xu, Yuruk, Feng
// and Schweiger, 2007), and returns the sets of at least 4 vertices with a density of at least a
// quarter, those with the most edges first. `mutual` is symmetric. Long lists of neighbours are
// compared on a sample, so time is O(edges log degree).
std::vector<DenseGroup> FindDenseGroups(const Adjacency& mutual, const Context& context);

}  // namespace credence::graph
