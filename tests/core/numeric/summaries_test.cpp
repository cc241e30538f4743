#include "core/numeric/dispersion.h"
#include "core/numeric/logistic.h"
#include "core/numeric/ratio.h"
#include "tests/core/support/harness.h"

namespace credence::numeric {
namespace {

using testing::DoubleEq;
using testing::DoubleNear;
using testing::ElementsAre;
using testing::IsNan;

TEST(Dispersion, KeepsItsDigitsFarFromZero) {
  Dispersion values;
  for (const double value : {2, 4, 4, 4, 5, 5, 7, 9}) values.Add(1e9 + value);
  // A sum of squares would be off by about 100 here; one value is exact to 1e-7.
  EXPECT_NEAR(values.Mean(), 1e9 + 5, 1e-6);
  EXPECT_NEAR(values.Deviation(), 2, 1e-6);
  EXPECT_NEAR(values.SampleDeviation(), std::sqrt(32.0 / 7), 1e-6);
  EXPECT_THAT(Dispersion().Deviation(), IsNan());
}

TEST(Softmax, DoesNotOverflowAndCutsOffOnlyOnRequest) {
  std::vector<double> scores = {1000, 1000 + std::log(3), 900};
  std::vector<double> cut = scores;
  Softmax(scores);
  Softmax(cut, 40);
  EXPECT_THAT(scores,
              ElementsAre(DoubleNear(0.25, 1e-12), DoubleNear(0.75, 1e-12), testing::Gt(0)));
  EXPECT_THAT(cut, ElementsAre(scores[0], scores[1], 0));
}

TEST(RateClass, MatchesCountsWorkedByHand) {
  EXPECT_THAT(RateClass(3, 4, 6, 16), testing::FieldsAre(0.75, 0.5, DoubleEq(0.6), DoubleEq(0.9)));
  EXPECT_THAT(RateClass(0, 0, 0, 5), testing::FieldsAre(IsNan(), IsNan(), IsNan(), 1));
  EXPECT_DOUBLE_EQ(FScore(3, 3, 1, 0.5), 1.25 * 0.75 * 0.5 / (0.25 * 0.75 + 0.5));
}

TEST(WilsonInterval, HasTheEndsAtWhichTheScoreTestJustRejects) {
  const auto [low, high] = WilsonInterval(0.3, 20);
  EXPECT_NEAR((0.3 - low) / std::sqrt(low * (1 - low) / 20), kZ95, 1e-12);
  EXPECT_NEAR((high - 0.3) / std::sqrt(high * (1 - high) / 20), kZ95, 1e-12);
  EXPECT_NEAR(std::erfc(kZ95 / std::sqrt(2.0)), 0.05, 1e-15);
}

}  // namespace
}  // namespace credence::numeric
