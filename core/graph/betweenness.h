// Removing edges in order of betweenness (Newman and Girvan, 2004).
#pragma once

#include <cstdint>
#include <vector>

#include "core/base/context.h"
#include "core/graph/graph.h"

namespace credence::graph {

// All edges but the loops, each having the highest betweenness once those before it are gone. Of
// edges that tie, the first listed goes first.
//
// The order is exact, though betweenness is not computed afresh. Removing an edge displaces only
// flow from the vertices behind it to those beyond it. That flow comes off its old paths in one
// pass over each side, and finds its new ones by a search from each vertex of the smaller side; a
// vertex with one way out shares the search of the vertex that it leads to. Time is still about
// cubic. Throws Error(kTooLarge) past ShortestPaths::kMaxEdges.
std::vector<uint32_t> BetweennessOrder(const Graph& graph, const Context& context);

}  // namespace credence::graph
