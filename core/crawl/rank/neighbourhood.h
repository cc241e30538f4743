// The hosts around one host, few enough to draw.
#pragma once

#include <cstddef>
#include <cstdint>
#include <vector>

#include "core/graph/link_graph.h"

namespace credence::crawl {

struct Neighbourhood {
  std::vector<uint32_t> hosts;     // The centre, its neighbours, then some of theirs.
  std::vector<graph::Edge> links;  // All links among them, between positions in `hosts`.
  size_t neighbours = 0;           // How many hosts link to the centre or are linked from it.
};

// Where there are more than `most` neighbours, it takes an even sample of them. Where there are
// fewer, it adds the neighbours of each one that has few enough, as a farm's target has.
Neighbourhood FindNeighbourhood(const graph::LinkGraph& graph, uint32_t centre, size_t most);

}  // namespace credence::crawl
