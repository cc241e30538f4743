#include "core/graph/betweenness.h"

#include <algorithm>

#include "core/base/matrix.h"
#include "core/base/random.h"
#include "tests/core/support/harness.h"

namespace credence::graph {
namespace {

// Like a text's graph: a walk that favours a few vertices, and so leaves chains between them.
Graph RandomWalk(uint32_t vertices, int steps, bool directed, Random random) {
  Graph graph{.vertices = vertices, .edges = {}, .directed = directed};
  for (uint32_t from = 0; steps-- > 0;) {
    const uint32_t to = random.Below(random.Below(2) == 0 ? 4 : vertices);
    const auto has = [&](Edge edge) { return std::ranges::count(graph.edges, edge) > 0; };
    if (!has({from, to}) && (directed || !has({to, from}))) graph.edges.push_back({from, to});
    from = to;
  }
  return graph;
}

// From the definition: powers of the adjacency matrix count the shortest paths.
std::vector<double> Betweenness(const Graph& graph, const std::vector<uint32_t>& edges) {
  const uint32_t n = graph.vertices;
  std::vector<Edge> arcs;
  for (const uint32_t edge : edges) {
    const auto [from, to] = graph.edges[edge];
    arcs.push_back({from, to});
    if (!graph.directed) arcs.push_back({to, from});
  }
  Matrix<uint32_t> distance(n, n, 1000);
  Matrix<double> paths(n, n);
  for (uint32_t s = 0; s < n; ++s) {
    distance(s, s) = 0;
    paths(s, s) = 1;
    for (uint32_t step = 0; step < n; ++step) {
      for (const auto [u, v] : arcs) {
        if (distance(s, u) != step || distance(s, v) <= step) continue;
        distance(s, v) = step + 1;
        paths(s, v) += paths(s, u);
      }
    }
  }
  std::vector<double> loads;
  for (const uint32_t edge : edges) {
    const auto [u, v] = graph.edges[edge];
    double& load = loads.emplace_back();
    for (uint32_t s = 0; s < n; ++s) {
      for (uint32_t t = 0; t < n; ++t) {
        if (distance(s, u) + 1 + distance(v, t) != distance(s, t)) continue;
        load += paths(s, u) * paths(v, t) / paths(s, t);
      }
    }
  }
  return loads;
}

TEST(Betweenness, GivesTheOrderOfRecomputingFromTheDefinition) {
  for (uint64_t seed = 0; seed < 12; ++seed) {
    const Graph graph = RandomWalk(20, 25 + 3 * static_cast<int>(seed), seed % 3 > 0, Random(seed));
    std::vector<uint32_t> left;
    for (uint32_t edge = 0; edge < graph.edges.size(); ++edge) {
      if (graph.edges[edge].from != graph.edges[edge].to) left.push_back(edge);
    }
    for (const uint32_t edge : BetweennessOrder(graph, Harness())) {
      const std::vector<double> loads = Betweenness(graph, left);
      const double tie = std::ranges::max(loads) - 1e-9;
      const auto first = std::ranges::find_if(loads, [&](double load) { return load >= tie; });
      ASSERT_EQ(edge, left[first - loads.begin()]) << "seed " << seed;
      std::erase(left, edge);
    }
    EXPECT_TRUE(left.empty());
  }
}

TEST(Betweenness, CanBeCancelled) {
  Harness harness;
  harness.CancelAt(0.3);
  const Graph graph = RandomWalk(60, 200, true, Random(1));
  EXPECT_TRUE(Fails([&] { BetweennessOrder(graph, harness); }, ErrorCode::kCancelled));
}

TEST(Betweenness, RefusesAGraphThatWouldTakeHours) {
  Graph graph{.vertices = 30'002, .edges = {}};
  for (uint32_t from = 0; from <= 30'000; ++from) graph.edges.push_back({from, from + 1});
  EXPECT_TRUE(Fails([&] { BetweennessOrder(graph, Harness()); }, ErrorCode::kTooLarge, "Louvain"));
}

}  // namespace
}  // namespace credence::graph
