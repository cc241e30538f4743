#include "core/learn/immune/census.h"

#include "tests/core/support/harness.h"

namespace credence::learn {
namespace {

TEST(Census, FollowsTheRowsThatJoinAndLeave) {
  const FeatureLayout layout = {1, {3}};
  Census census(layout);
  for (const auto& row : {std::vector{1.F, 0.F}, {2.F, 2.F}, {6.F, 2.F}}) census.Add(row);
  std::vector<float> centre(2);
  EXPECT_FLOAT_EQ(census.Centre(centre), (4 + 1 + 9 + 1) / 3.F);
  EXPECT_THAT(centre, testing::ElementsAre(3, 2));

  census.Remove(std::vector{6.F, 2.F});
  EXPECT_EQ(census.Size(), 2);
  EXPECT_FLOAT_EQ(census.Centre(centre), 0.25 + 0.5);
  EXPECT_THAT(centre, testing::ElementsAre(1.5, 0));
}

}  // namespace
}  // namespace credence::learn
