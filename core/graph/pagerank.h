// PageRank (Page, Brin, Motwani and Winograd, 1999) and the ranks derived from it. Each is a
// distribution over the vertices. A walk follows `out`; swap `in` and `out` to walk backwards.
#pragma once

#include <cstdint>
#include <span>
#include <vector>

#include "core/base/context.h"
#include "core/graph/link_graph.h"

namespace credence::graph {

// Where a walk spends its time if, with probability 1 - damping and at every dead end, it starts
// again at one of the distinct `seeds`, or at any vertex if there are none. With seeds this is
// TrustRank (Gyöngyi, Garcia-Molina and Pedersen, 2004), except that their dead ends lose the trust
// that reaches them. The errors of all vertices add up to about 1e-10.
//
// It solves the linear system by Gauss-Seidel sweeps with Anderson's (1965) mixing, on one thread:
// a few dozen sweeps of O(vertices + edges), where the power method needs 140 on a graph with link
// farms in it.
std::vector<double> PageRank(const Adjacency& in, const Adjacency& out,
                             std::span<const uint32_t> seeds, double damping,
                             const Context& context);

// Truncated PageRank (Becchetti, Castillo, Donato, Leonardi and Baeza-Yates, 2006) for the
// distances 1 to `farthest`: PageRank without the paths of at most that many links. Their series
// for distance T equals PageRank moved on by T + 1 steps of the undamped walk, which is how it is
// computed.
std::vector<std::vector<double>> TruncatedPageRanks(const LinkGraph& graph,
                                                    std::span<const double> pagerank,
                                                    size_t farthest, const Context& context);

}  // namespace credence::graph
