#include "core/evidence/mass.h"

#include <cmath>
#include <numeric>

#include "tests/core/evidence/support.h"

namespace credence::evidence {
namespace {

TEST(Mass, MatchesACaseWorkedByHand) {
  const Mass mass(3, {{0b001, 0.25}, {0b011, 0.25}, {0b111, 0.375}, {0b001, 0.125}});
  EXPECT_EQ(mass.Focals().size(), 3);
  EXPECT_EQ(mass.Belief(0b011), 0.625);
  EXPECT_EQ(mass.Plausibility(0b010), 0.625);
  EXPECT_EQ(mass.Commonality(0b110), 0.375);
  EXPECT_EQ(mass.Pignistic(), (std::vector{0.625, 0.25, 0.125}));
  EXPECT_EQ(mass.Discounted(0.5).Of(0b111), 0.6875);
}

TEST(Mass, PignisticProbabilityLiesBetweenBeliefAndPlausibility) {
  ForRandomMasses([](const Mass& a, const Mass& b, const Mass& /*c*/) {
    const auto shares = a.Pignistic().value_or(std::vector<double>());
    EXPECT_NEAR(std::accumulate(shares.begin(), shares.end(), 0.0), 1, 1e-12);
    for (size_t k = 0; k < shares.size(); ++k) {
      EXPECT_LE(a.Belief(Singleton(k)), shares[k] + 1e-12);
      EXPECT_GE(a.Plausibility(Singleton(k)), shares[k] - 1e-12);
    }
    const Subset set = b.Focals().front().set;
    EXPECT_NEAR(a.Belief(set) + a.Plausibility(set ^ a.Frame()), 1, 1e-12);
  });
}

TEST(Mass, DiscountsCompose) {
  ForRandomMasses([](const Mass& a, const Mass& /*b*/, const Mass& /*c*/) {
    EXPECT_TRUE(Same(a.Discounted(0), a));
    EXPECT_TRUE(Same(a.Discounted(1), Mass::Vacuous(a.Hypotheses())));
    EXPECT_TRUE(Same(a.Discounted(0.5).Discounted(0.2), a.Discounted(0.6)));
  });
}

TEST(JousselmeDistance, IsAMetric) {
  EXPECT_EQ(JousselmeDistance(Mass(2, {{0b01, 1}}), Mass(2, {{0b10, 1}})), 1);
  EXPECT_DOUBLE_EQ(JousselmeDistance(Mass(2, {{0b01, 1}}), Mass::Vacuous(2)), std::sqrt(0.5));
  ForRandomMasses([](const Mass& a, const Mass& b, const Mass& c) {
    EXPECT_EQ(JousselmeDistance(a, a), 0);
    EXPECT_NEAR(JousselmeDistance(a, b), JousselmeDistance(b, a), 1e-12);
    EXPECT_LE(JousselmeDistance(a, c), JousselmeDistance(a, b) + JousselmeDistance(b, c) + 1e-12);
  });
}

}  // namespace
}  // namespace credence::evidence
