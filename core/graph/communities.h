// Dividing a graph into groups of closely linked vertices. Every edge counts 1.
#pragma once

#include <cstdint>
#include <vector>

#include "core/base/context.h"
#include "core/base/random.h"
#include "core/graph/graph.h"

namespace credence::graph {

struct Communities {
  std::vector<uint32_t> of_vertex;  // Numbered from 0, largest first.
  std::vector<uint32_t> sizes;
  double modularity = 0;  // Leicht and Newman's (2008) if the graph is directed.
};

// From any labels below the number of vertices.
Communities DescribeCommunities(const Graph& graph, const std::vector<uint32_t>& labels);

// The division of highest modularity among those that BetweennessOrder passes through, and of equal
// ones the finest, as in igraph.
Communities EdgeBetweennessCommunities(const Graph& graph, const Context& context);

// Blondel, Guillaume, Lambiotte and Lefebvre (2008), in about linear time.
Communities LouvainCommunities(const Graph& graph, Random random, const Context& context);

}  // namespace credence::graph
