#include "core/graph/pagerank.h"

#include <cmath>

#include "tests/core/graph/random_links.h"

namespace credence::graph {
namespace {

using Numbers = std::vector<double>;

constexpr uint32_t kVertices = 80;
constexpr double kDamping = 0.85;

Numbers Step(const LinkGraph& graph, const Numbers& from, const Numbers& restart) {
  Numbers to(from.size());
  for (uint32_t vertex = 0; vertex < from.size(); ++vertex) {
    const uint32_t degree = graph.out.Degree(vertex);
    for (const uint32_t target : graph.out[vertex]) to[target] += from[vertex] / degree;
    for (size_t other = 0; degree == 0 && other < to.size(); ++other) {
      to[other] += from[vertex] * restart[other];
    }
  }
  return to;
}

// The papers' series over the lengths of paths, from `shortest` on. The terms that it leaves out
// add up to less than 1e-14.
Numbers Series(const LinkGraph& graph, const Numbers& restart, int shortest = 0) {
  Numbers sum(restart.size());
  Numbers walk = restart;
  for (int length = 0; length < 210; ++length, walk = Step(graph, walk, restart)) {
    const double weight =
        length < shortest ? 0 : (1 - kDamping) * std::pow(kDamping, length - shortest);
    for (size_t vertex = 0; vertex < sum.size(); ++vertex) sum[vertex] += weight * walk[vertex];
  }
  return sum;
}

// The bound that PageRank promises on all errors together.
auto IsNear(const Numbers& expected) {
  return testing::Pointwise(testing::DoubleNear(1e-10), expected);
}

// A random graph beside a ring that nothing leaves, which is what slows the power method.
LinkGraph WebWithAFarm(uint64_t seed) {
  std::vector<Edge> edges = RandomLinks(kVertices - 10, 250, seed);
  for (uint32_t at = 0; at < 10; ++at) edges.push_back({70 + (at + 1) % 10, 70 + at});
  edges.push_back({0, 70});
  return GraphOf(kVertices, edges);
}

TEST(PageRank, IsTheSumOverAllPaths) {
  for (uint64_t seed = 1; seed <= 4; ++seed) {
    const LinkGraph graph = WebWithAFarm(seed);
    EXPECT_THAT(PageRank(graph.in, graph.out, {}, kDamping, Harness()),
                IsNear(Series(graph, Numbers(kVertices, 1.0 / kVertices))));
  }
}

TEST(PageRank, RestartsOnlyFromItsSeeds) {
  const LinkGraph graph = WebWithAFarm(1);
  const std::vector<uint32_t> seeds = {3, 65};
  Numbers restart(kVertices);
  restart[3] = restart[65] = 0.5;
  EXPECT_THAT(PageRank(graph.in, graph.out, seeds, kDamping, Harness()),
              IsNear(Series(graph, restart)));
}

TEST(PageRank, IsEvenWithoutLinks) {
  const LinkGraph graph = GraphOf(4, {});
  EXPECT_THAT(PageRank(graph.in, graph.out, {}, kDamping, Harness()), testing::Each(0.25));
}

TEST(PageRank, CanBeCancelled) {
  const LinkGraph graph = WebWithAFarm(1);
  Harness harness;
  harness.CancelAt(0);
  EXPECT_TRUE(
      Fails([&] { PageRank(graph.in, graph.out, {}, kDamping, harness); }, ErrorCode::kCancelled));
}

TEST(TruncatedPageRank, LeavesOutTheShortPaths) {
  const LinkGraph graph = WebWithAFarm(2);
  const Numbers rank = PageRank(graph.in, graph.out, {}, kDamping, Harness());
  const auto truncated = TruncatedPageRanks(graph, rank, 4, Harness(2));
  for (int distance = 1; distance <= 4; ++distance) {
    EXPECT_THAT(truncated[distance - 1],
                IsNear(Series(graph, Numbers(kVertices, 1.0 / kVertices), distance + 1)));
  }
}

}  // namespace
}  // namespace credence::graph
