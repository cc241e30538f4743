#include "core/graph/supporters.h"

#include <cmath>
#include <set>

#include "tests/core/graph/random_links.h"

namespace credence::graph {
namespace {

std::vector<uint32_t> InGroupsOf(uint32_t size, uint32_t vertices) {
  std::vector<uint32_t> groups(vertices);
  for (uint32_t vertex = 0; vertex < vertices; ++vertex) groups[vertex] = vertex / size;
  return groups;
}

TEST(Supporters, AreThoseThatASearchFinds) {
  constexpr uint32_t kVertices = 1100;  // More than one part of 512 groups.
  const LinkGraph graph = GraphOf(kVertices, RandomLinks(kVertices, 2200));
  for (const uint32_t size : {1, 2}) {
    const Supporters counts = CountSupporters(graph.in, InGroupsOf(size, kVertices), Harness(2));
    for (uint32_t vertex = 0; vertex < kVertices; vertex += 13) {
      std::set<uint32_t> reached = {vertex};
      for (const std::vector<double>& at_distance : counts) {
        for (const uint32_t member : std::set(reached)) {
          reached.insert(graph.in[member].begin(), graph.in[member].end());
        }
        std::set<uint32_t> groups;
        for (const uint32_t member : reached) groups.insert(member / size);
        ASSERT_EQ(at_distance[vertex], groups.size() - 1);
      }
    }
  }
}

TEST(Supporters, AreEstimatedWithinTheStatedError) {
  constexpr uint32_t kVertices = 3000;
  const LinkGraph graph = GraphOf(kVertices, RandomLinks(kVertices, 12'000));
  const std::vector<uint32_t> groups = InGroupsOf(1, kVertices);
  const Supporters exact = CountSupporters(graph.in, groups, Harness());
  double sum = 0;
  double squares = 0;
  double count = 0;
  for (uint64_t seed = 1; seed <= 4; ++seed) {
    const Supporters estimate = EstimateSupporters(graph.in, groups, Random(seed), Harness());
    ASSERT_EQ(estimate[0], exact[0]);
    for (size_t distance = 1; distance < kSupporterDistances; ++distance) {
      for (uint32_t vertex = 0; vertex < kVertices; ++vertex) {
        if (exact[distance][vertex] == 0) continue;
        const double error = estimate[distance][vertex] / exact[distance][vertex] - 1;
        sum += error;
        squares += error * error;
        ++count;
      }
    }
  }
  EXPECT_LT(std::sqrt(squares / count), kSupporterError);
  // Hosts share supporters, so their errors do not cancel as independent ones would.
  EXPECT_NEAR(sum / count, 0, 0.02);
  EXPECT_EQ(EstimateSupporters(graph.in, groups, Random(1), Harness(1)),
            EstimateSupporters(graph.in, groups, Random(1), Harness(3)));
}

TEST(Supporters, AreEstimatedWhenSomeRegistersAreFull) {
  constexpr uint32_t kVertices = 400'000;  // Enough to fill a few.
  std::vector<Edge> edges;
  for (uint32_t vertex = 0; vertex < kVertices; ++vertex) {
    if (vertex % 4 > 0) edges.push_back({vertex, 4});
  }
  edges.push_back({4, 0});
  const Supporters estimate = EstimateSupporters(GraphOf(kVertices, edges).in,
                                                 InGroupsOf(1, kVertices), Random(1), Harness(2));
  EXPECT_NEAR(estimate[1][0] / static_cast<double>(edges.size()), 1, 3 * kSupporterError);
}

}  // namespace
}  // namespace credence::graph
