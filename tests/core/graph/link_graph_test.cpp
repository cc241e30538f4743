#include "core/graph/link_graph.h"

#include <algorithm>
#include <set>
#include <utility>

#include "core/graph/dense_groups.h"
#include "tests/core/graph/random_links.h"

namespace credence::graph {
namespace {

using Pairs = std::vector<std::pair<uint32_t, uint32_t>>;

Pairs PairsOf(const Adjacency& rows) {
  Pairs pairs;
  for (uint32_t row = 0; row < rows.size(); ++row) {
    for (const uint32_t other : rows[row]) pairs.emplace_back(row, other);
  }
  return pairs;
}

TEST(LinkGraph, HoldsEachLinkOnceInOrderFromBothEnds) {
  const std::vector<Edge> edges = RandomLinks(60, 900);
  std::set<std::pair<uint32_t, uint32_t>> out, in, both;
  for (const auto [from, to] : edges) {
    if (from == to) continue;
    out.emplace(from, to);
    in.emplace(to, from);
  }
  std::ranges::set_intersection(out, in, std::inserter(both, both.end()));
  const LinkGraph graph = GraphOf(60, edges);
  EXPECT_EQ(PairsOf(graph.out), Pairs(out.begin(), out.end()));
  EXPECT_EQ(PairsOf(graph.in), Pairs(in.begin(), in.end()));
  EXPECT_EQ(PairsOf(MutualLinks(graph, Harness())), Pairs(both.begin(), both.end()));
}

TEST(DenseGroups, AreCliquesAndNotStarsOrTheBridgeBetweenThem) {
  std::vector<Edge> edges;
  const auto join = [&](uint32_t first, uint32_t second) {
    edges.insert(edges.end(), {{first, second}, {second, first}});
  };
  for (uint32_t vertex = 0; vertex < 11; ++vertex) {
    for (uint32_t other = vertex < 5 ? 0 : 5; other < vertex; ++other) join(vertex, other);
  }
  join(4, 5);
  for (uint32_t leaf = 12; leaf < 20; ++leaf) join(11, leaf);

  const auto groups = FindDenseGroups(MutualLinks(GraphOf(20, edges), Harness()), Harness());
  ASSERT_EQ(groups.size(), 2);
  EXPECT_THAT(groups[0].members, testing::ElementsAre(5, 6, 7, 8, 9, 10));
  EXPECT_THAT(groups[1].members, testing::ElementsAre(0, 1, 2, 3, 4));
  EXPECT_EQ(groups[0].density, 1);
}

}  // namespace
}  // namespace credence::graph
