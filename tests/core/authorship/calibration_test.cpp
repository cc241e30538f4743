#include "core/authorship/verify/reference/calibration.h"

#include <cmath>

#include "core/authorship/verify/scores.h"
#include "core/authorship/verify/screen/knowns.h"
#include "core/base/indices.h"
#include "core/base/random.h"
#include "tests/core/support/harness.h"

namespace credence::authorship {
namespace {

using testing::ElementsAre;

// Unit normals at 1 and -1, whose log-likelihood ratio is twice the measure.
std::vector<Example> Normals(int same, int different) {
  Random random(1);
  std::vector<Example> examples;
  examples.reserve(same + different);
  for (int count = 0; count < same + different; ++count) {
    examples.push_back({{random.Normal() + (count < same ? 1 : -1)}, count < same, {}});
  }
  return examples;
}

TEST(Scale, FindsTheLikelihoodRatioWhateverTheShareOfEachKind) {
  const Scale scale = FitScale(Normals(500, 2000), {}).value_or(Scale());
  // About three standard errors.
  EXPECT_NEAR(scale.LogRatio(std::vector{0.0}), 0, 0.2);
  EXPECT_NEAR(scale.LogRatio(std::vector{1.0}), 2, 0.35);
}

TEST(Scale, NeedsExamplesOfBothKindsAndClaimsNoMoreThanTheirNumber) {
  EXPECT_FALSE(FitScale(Normals(7, 100), {}));
  const Weight weight = FitScale(Normals(12, 100), {}).value_or(Scale()).Weigh(std::vector{9.0});
  EXPECT_TRUE(weight.capped);
  EXPECT_LE(weight.ratio, 12);
}

TEST(Weight, IsSymmetricAndKeepsTheOrderOfLargeRatios) {
  EXPECT_EQ(Weight::Of(0.3, 1.5, 100).answer, Answer::kCannotTell);
  EXPECT_EQ(Weight::Of(NAN, 1.5, 100).answer, Answer::kCannotTell);
  EXPECT_NEAR(Weight::Of(std::log(5), 1.5, 100).ratio, 5, 0.01);
  EXPECT_DOUBLE_EQ(Weight::Of(-4, 1.5, 100).ratio, 1 / Weight::Of(4, 1.5, 100).ratio);
  EXPECT_LT(Weight::Of(9, 1.5, 100).ratio, Weight::Of(10, 1.5, 100).ratio);
  EXPECT_EQ(Weight::Of(HUGE_VAL, 1.5, 100).ratio, 100);
}

TEST(Knowns, TwoAuthorsWithSeveralTextsEachAreSplitApart) {
  const Split split = WeakestSplit(Indices(5), [](size_t text, std::span<const size_t> others) {
    return std::ranges::any_of(others, [&](size_t it) { return it % 2 == text % 2; }) ? 1.0 : -1.0;
  });
  EXPECT_THAT(split.few, ElementsAre(1, 3));
  EXPECT_EQ(split.agreement, -1);
}

TEST(Scores, AreAsWorkedByHand) {
  const std::vector values = {0.9, 0.8, 0.5, 0.2, 0.7, 0.1};
  const VerificationScores scores = ScoreAnswers(values, std::vector<uint8_t>{1, 1, 1, 1, 0, 0});
  EXPECT_DOUBLE_EQ(scores.auc, 6.0 / 8);
  EXPECT_DOUBLE_EQ(scores.c_at_1, (3 + 3.0 / 6) / 6);
  EXPECT_DOUBLE_EQ(scores.f1, 4.0 / 6);
  EXPECT_DOUBLE_EQ(scores.f05u, 3.75 / 5);
  EXPECT_DOUBLE_EQ(scores.f05u_strict, 2.5 / 4);
  EXPECT_DOUBLE_EQ(scores.brier, 1 - 1.44 / 6);
  EXPECT_DOUBLE_EQ(scores.false_same, 0.5);
  EXPECT_DOUBLE_EQ(scores.false_different, 0.25);
}

}  // namespace
}  // namespace credence::authorship
