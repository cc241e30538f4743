#include "core/graph/dice.h"

#include <cmath>

#include "tests/core/support/harness.h"

namespace credence::graph {
namespace {

using testing::DoubleEq;
using testing::ElementsAre;

const std::vector<uint32_t> kThree = {0, 1, 2};

TEST(Dice, CountsAVertexAsItsOwnNeighbourAndIgnoresDirection) {
  const Graph path{3, {{0, 1}, {1, 0}, {1, 1}, {2, 1}}};
  EXPECT_THAT(DiceRows(path, kThree).After(0), ElementsAre(DoubleEq(0.8), DoubleEq(0.5)));
  EXPECT_THAT(DiceRows(path, kThree).After(1), ElementsAre(DoubleEq(0.8)));
}

TEST(Dice, ComparesTrianglesAsWorkedByHand) {
  const Graph path{3, {{0, 1}, {1, 2}}};
  const Graph triangle{3, {{0, 1}, {1, 2}, {2, 0}}};
  const TriangleSimilarity found = CompareTriangles(path, kThree, triangle, kThree, Harness());
  EXPECT_NEAR(found.cosine, 2.1 / std::sqrt(1.53 * 3), 1e-12);
  EXPECT_NEAR(found.euclidean, 1 - std::sqrt(0.33 / 3), 1e-12);
}

TEST(Dice, GivesNothingForGraphsWithNoSharedPair) {
  const Graph path{3, {{0, 1}, {1, 2}}};
  EXPECT_EQ(CompareTriangles(path, {}, path, {}, Harness()).euclidean, 0);
}

}  // namespace
}  // namespace credence::graph
