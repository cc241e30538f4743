// Order statistics, ROC curves and logistic regression.
#include <algorithm>
#include <array>
#include <numeric>

#include "core/base/random.h"
#include "core/numeric/logistic.h"
#include "core/numeric/quantile.h"
#include "core/numeric/roc.h"
#include "tests/core/support/harness.h"

namespace credence::numeric {
namespace {

TEST(Quantile, InterpolatesBetweenValues) {
  EXPECT_EQ(Quantile(std::array{1.0, 2.0, 10.0}, 0.75), 6);
  EXPECT_EQ(Quantile(std::array{1.0, 2.0, 10.0}, 1), 10);
  EXPECT_EQ(Median({4, 1, 9, 2}), 3);
}

TEST(SortedOrder, AgreesWithAStableSort) {
  Random random(1);
  std::vector<double> values = {0.0, -0.0, 0.0, 1e300, 1e299, -1e-300, 1e-300, -1e300};
  for (int index = 0; index < 500; ++index) {
    values.push_back(index % 2 == 0 ? random.Normal() : 1 + 1e-12 * random.Below(9));
  }
  std::vector<uint32_t> expected(values.size());
  std::iota(expected.begin(), expected.end(), 0);
  std::ranges::stable_sort(expected, {}, [&](uint32_t index) { return values[index]; });
  EXPECT_EQ(SortedOrder(values), expected);
}

TEST(Roc, TheAreaCountsPairsAndHalfOfEachTie) {
  Random random(1);
  std::vector<double> scores;
  std::vector<uint8_t> positive;
  for (int index = 0; index < 100; ++index) {
    positive.push_back(index % 4 == 0);
    scores.push_back(random.Below(5) + positive.back());
  }
  double wins = 0;
  for (size_t a = 0; a < 100; ++a) {
    for (size_t b = 0; b < 100; ++b) {
      if (positive[a] > positive[b]) wins += scores[a] == scores[b] ? 0.5 : scores[a] > scores[b];
    }
  }
  EXPECT_DOUBLE_EQ(Auc(scores, positive), wins / (25 * 75));
}

TEST(Roc, TiedScoresShareOnePrecision) {
  const auto curve = RocCurve(std::array{0.9, 0.5, 0.5, 0.1}, std::array<uint8_t, 4>{1, 1, 0, 0});
  EXPECT_DOUBLE_EQ(AveragePrecision(curve), (1 + 2.0 / 3) / 2);
}

TEST(Logistic, ReachesAZeroGradientEvenOnSeparableRows) {
  for (const double noise : {0.0, 1.0}) {
    Random random(1);
    Matrix<double> features(0, 2);
    std::vector<double> targets;
    for (int row = 0; row < 200; ++row) {
      features.AppendRow(std::array{random.Normal(), 50 * random.Normal()});
      targets.push_back(features(row, 0) + noise * random.Normal() > 0.5);
    }
    const Logistic model = FitLogistic(features, targets, 0.1);
    std::array gradient = {0.1 * model.weights[0], 0.1 * model.weights[1], 0.0};
    for (size_t row = 0; row < 200; ++row) {
      const double error = model.Probability(features.Row(row)) - targets[row];
      gradient = {gradient[0] + error * features(row, 0), gradient[1] + error * features(row, 1),
                  gradient[2] + error};
    }
    // The last Newton step squares a gain of under 1e-6.
    EXPECT_THAT(gradient, testing::Each(testing::DoubleNear(0, 1e-4)));
  }
}

}  // namespace
}  // namespace credence::numeric
