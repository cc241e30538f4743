#include "core/learn/auto/pool.h"

#include <cmath>

#include "core/numeric/logistic.h"
#include "tests/core/support/harness.h"

namespace credence::learn::ensemble {
namespace {

constexpr size_t kRows = 6000;

// A class of one row in five, and three independent readings of it: normal, and higher by 1.5 for
// that class. Each witness gives the exact posterior of its own reading.
struct Witnesses {
  Witnesses() {
    Random random(1);
    for (size_t row = 0; row < kRows; ++row) {
      labels.push_back(row % 5 == 0 ? 1 : 0);
      for (Matrix<double>& witness : opinions) {
        const double reading = random.Normal() + 1.5 * labels.back();
        witness(row, 1) = numeric::Sigmoid(numeric::Logit(0.2) + 1.5 * (reading - 0.75));
        witness(row, 0) = 1 - witness(row, 1);
      }
    }
  }

  std::vector<uint32_t> labels;
  std::vector<Matrix<double>> opinions = {3, Matrix<double>(kRows, 2)};
};

// The tolerances allow for the prior's pull and two standard errors.
TEST(Pool, CountsIndependentMembersInFull) {
  const Witnesses witnesses;
  EXPECT_THAT(Pool(witnesses.opinions, witnesses.labels, Harness()).Factors(),
              testing::Each(testing::DoubleNear(1, 0.12)));
}

TEST(Pool, CountsCopiesOfAMemberOnce) {
  const Witnesses witnesses;
  const std::vector<Matrix<double>> copies(4, witnesses.opinions[0]);
  const Pool pool(copies, witnesses.labels, Harness());
  EXPECT_THAT(pool.Factors(), testing::Each(testing::DoubleNear(0.25, 0.02)));
  const WeighedScores weighed = pool.Weigh(copies, Harness());
  EXPECT_THAT(weighed.conflict, testing::Each(0));
  for (size_t row = 0; row < kRows; ++row)
    ASSERT_NEAR(weighed.scores(row, 1), copies[0](row, 1), 0.03);
}

TEST(Pool, AllButIgnoresAMemberThatMisleads) {
  Witnesses witnesses;
  for (size_t row = 0; row < kRows; ++row) {
    std::swap(witnesses.opinions[2](row, 0), witnesses.opinions[2](row, 1));
  }
  const std::vector<double> factors =
      Pool(witnesses.opinions, witnesses.labels, Harness()).Factors();
  EXPECT_NEAR(factors[0], 1, 0.12);
  EXPECT_EQ(factors[2], 0.01);
}

TEST(Pool, ItsProbabilitiesAreTheScaledPlausibilitiesOfDempstersRule) {
  const Witnesses witnesses;
  const Pool pool(witnesses.opinions, witnesses.labels, Harness());
  const auto [scores, belief, plausibility, conflict] = pool.Weigh(witnesses.opinions, Harness());
  for (size_t row = 0; row < kRows; ++row) {
    // Floats near 1 keep few digits of their distance from it.
    ASSERT_NEAR(scores(row, 1),
                plausibility(row, 1) / (plausibility(row, 0) + plausibility(row, 1)), 1e-5);
    ASSERT_NEAR(belief(row, 1), 1 - plausibility(row, 0), 1e-4);
    const auto above =
        std::ranges::count_if(witnesses.opinions, [&](const auto& it) { return it(row, 1) > 0.2; });
    ASSERT_EQ(conflict[row] > 0, above == 1 || above == 2);
  }
}

}  // namespace
}  // namespace credence::learn::ensemble
