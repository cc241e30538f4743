#include "core/learn/auto/sample.h"

#include "tests/core/learn/rings.h"
#include "tests/core/support/harness.h"

namespace credence::learn::ensemble {
namespace {

TEST(SampleGroups, KeepsGroupsWholeAndLosesNoClass) {
  Examples examples = RepeatedNoise(2000);
  examples.classes = 3;
  examples.labels[1777] = 2;
  const Split split = SampleGroups(examples, 200, Random(1));
  EXPECT_NEAR(split.train.size(), 200, 60);
  EXPECT_THAT(split.train, testing::Contains(1777));
  for (const uint32_t row : split.train)
    EXPECT_TRUE(std::ranges::binary_search(split.train, row ^ 1));
}

TEST(FitOnSample, GivesEveryRowAHeldOutScore) {
  const Examples examples = Rings(900, 2, 1);
  const auto fit = [](const Examples& sample, const Context&) {
    EXPECT_LT(sample.labels.size(), 300);
    return FitLearner("ls-twin-svm", sample, {{"basis-rows", 20.0}});
  };
  const Matrix<float> scores = FitOnSample(examples, 200, fit, Random(1), Harness()).held_out;
  EXPECT_GT(Accuracy(scores, examples), 0.95);
  EXPECT_THAT(scores.Values(), testing::Each(testing::Ne(0)));
}

}  // namespace
}  // namespace credence::learn::ensemble
