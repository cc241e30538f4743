#include "core/learn/immune/territories.h"

#include "tests/core/support/harness.h"

namespace credence::learn {
namespace {

TEST(FocusedMean, WeighsBySizeAndByAPowerOfNearness) {
  // The mean by size is 5, so the nearnesses are 1, 1/2 and 0.
  const std::vector<float> distances = {1, 3, 13, TerritoryIndex::kNowhere};
  const std::vector<float> sizes = {1, 2, 1, 0};
  EXPECT_FLOAT_EQ(FocusedMean(distances, sizes, 1), (1 + 3) / 2.0);
  EXPECT_FLOAT_EQ(FocusedMean(distances, sizes, 2), (1 + 3 * 0.5) / 1.5);
  EXPECT_FLOAT_EQ(FocusedMean(distances, sizes, 32), 1);
}

TEST(FocusedMean, OfEqualDistancesIsThatDistance) {
  for (const float distance : {0.F, 1e-20F, 0.1F, 1e17F}) {
    EXPECT_FLOAT_EQ(FocusedMean(std::vector(8, distance), std::vector(8, 3.F), 4), distance);
  }
}

}  // namespace
}  // namespace credence::learn
