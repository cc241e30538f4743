#include "core/numeric/correlation.h"

#include <cmath>

#include "core/base/random.h"
#include "tests/core/support/harness.h"

namespace credence::numeric {
namespace {

using Numbers = std::vector<double>;

TEST(Correlation, MatchesACaseWorkedByHand) {
  const Numbers x = {1, 2, 3, 4};
  const Numbers y = {1, 3, 2, 10};
  EXPECT_DOUBLE_EQ(Pearson(x, y).value_or(0), 13 / std::sqrt(5.0 * 50));
  EXPECT_DOUBLE_EQ(Spearman(x, y).value_or(0), 0.8);
  EXPECT_DOUBLE_EQ(Kendall(x, y).value_or(0), 4.0 / 6);
}

TEST(Correlation, IsUndefinedForAConstantList) {
  for (const auto coefficient : {Pearson, Spearman, Kendall}) {
    EXPECT_FALSE(coefficient(Numbers{0.1, 0.1, 0.1}, Numbers{1, 2, 3}));
    EXPECT_FALSE(coefficient(Numbers{}, Numbers{}));
  }
}

TEST(MeanRanks, AreSharedByEqualValues) {
  EXPECT_EQ(MeanRanks(Numbers{5, 1, 5, 0}), (Numbers{3.5, 2, 3.5, 1}));
}

TEST(Kendall, AgreesWithCountingEveryPair) {
  Random random(1);
  Numbers x(200);
  Numbers y(200);
  for (size_t at = 0; at < x.size(); ++at) {
    x[at] = random.Below(6);
    y[at] = x[at] + random.Below(9);
  }
  const auto sign = [](double value) { return (value > 0) - (value < 0); };
  double surplus = 0;
  double untied_x = 0;
  double untied_y = 0;
  for (size_t a = 0; a < x.size(); ++a) {
    for (size_t b = 0; b < a; ++b) {
      surplus += sign(x[a] - x[b]) * sign(y[a] - y[b]);
      untied_x += x[a] != x[b];
      untied_y += y[a] != y[b];
    }
  }
  EXPECT_DOUBLE_EQ(Kendall(x, y).value_or(0), surplus / std::sqrt(untied_x * untied_y));
}

}  // namespace
}  // namespace credence::numeric
