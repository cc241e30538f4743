#include "core/graph/communities.h"

#include "tests/core/support/harness.h"

namespace credence::graph {
namespace {

using testing::ElementsAre;

Graph TwoTriangles(bool directed) {
  return {6, {{2, 3}, {0, 1}, {1, 2}, {2, 0}, {3, 4}, {4, 5}, {5, 3}}, directed};
}

TEST(Communities, BothMethodsCutTheBridge) {
  for (const bool directed : {false, true}) {
    const Graph graph = TwoTriangles(directed);
    for (const Communities& found : {EdgeBetweennessCommunities(graph, Harness()),
                                     LouvainCommunities(graph, Random(1), Harness())}) {
      EXPECT_THAT(found.of_vertex, ElementsAre(0, 0, 0, 1, 1, 1));
      EXPECT_DOUBLE_EQ(found.modularity, directed ? (42. - 24) / 49 : (168. - 98) / 196);
    }
  }
}

TEST(Communities, LouvainFindsARingOfCliques) {
  Graph graph{.vertices = 40, .edges = {}, .directed = false};
  for (uint32_t a = 0; a < 40; ++a) {
    for (uint32_t b = a + 1; b / 5 == a / 5; ++b) graph.edges.push_back({a, b});
    if (a % 5 == 4) graph.edges.push_back({a, (a + 1) % 40});
  }
  for (uint64_t seed = 0; seed < 5; ++seed) {
    EXPECT_EQ(LouvainCommunities(graph, Random(seed), Harness()).sizes, std::vector(8, 5U));
  }
}

TEST(Communities, AreNumberedLargestFirst) {
  EXPECT_THAT(DescribeCommunities(TwoTriangles(true), {5, 2, 2, 2, 0, 0}).of_vertex,
              ElementsAre(2, 0, 0, 0, 1, 1));
}

TEST(Communities, SurviveGraphsWithNoPaths) {
  for (const Graph& graph : {Graph{0, {}}, Graph{1, {}}, Graph{1, {{0, 0}}}}) {
    EXPECT_EQ(EdgeBetweennessCommunities(graph, Harness()).sizes.size(), graph.vertices);
    EXPECT_EQ(LouvainCommunities(graph, Random(1), Harness()).modularity, 0);
  }
}

}  // namespace
}  // namespace credence::graph
