#include "core/learn/immune/arb_pool.h"

#include <algorithm>

#include "tests/core/learn/immune/support.h"
#include "tests/core/support/harness.h"

namespace credence::learn {
namespace {

constexpr float kOrigin[4] = {};

// ARBs on a line, exposed to an antigen of class 0 at the origin.
ArbPool PoolAt(const std::vector<float>& places, const std::vector<uint32_t>& labels) {
  ArbPool pool({.numeric = 1}, 2);
  for (size_t arb = 0; arb < places.size(); ++arb) {
    pool.Arbs().Append(CellPool(ExamplesOf({{places[arb]}}, {labels[arb]})), 0);
  }
  pool.Expose(kOrigin, 0);
  return pool;
}

TEST(ArbPool, EachClassHasItsOwnBudgetAndOtherClassesGainByDistance) {
  // Stimulations: 0.5, 1 and 0.75 in class 0; 0.25 and 1 in class 1.
  ArbPool pool = PoolAt({3, 1, 2, 2, 5}, {0, 0, 0, 1, 1});
  const Contest contest = pool.Compete(1.5, 1);
  EXPECT_THAT(pool.Arbs().ToCells().features.Values(), testing::ElementsAre(1, 2, 5));
  EXPECT_EQ(contest.candidate, 0);
  EXPECT_EQ(contest.deleted, 2);
  EXPECT_EQ(contest.stimulation, 0.875);
  EXPECT_EQ(contest.claims, 2.5);
  EXPECT_EQ(pool.SquaredDistance(1), 4);
}

TEST(ArbPool, EquallyFarArbsAreFullyStimulated) {
  EXPECT_EQ(PoolAt({2, -2, 2}, {0, 0, 1}).Compete(5, 5).stimulation, 1);
}

TEST(ArbPool, CullsAsSortingAndDeletingFromTheEndWould) {
  Random random(1);
  for (int trial = 0; trial < 100; ++trial) {
    // Sixteenths are exact, and tie often.
    std::vector<float> places = {16, 0};
    for (size_t more = random.Below(60); more > 0; --more) places.push_back(random.Below(17));
    const double budget = (1 + random.Below(200)) / 8.0;
    ArbPool pool = PoolAt(places, std::vector<uint32_t>(places.size()));
    pool.Compete(budget, 1);
    Cells survivors = pool.Arbs().ToCells();
    std::ranges::sort(survivors.features.Values());

    std::ranges::sort(places);
    double excess = -budget;
    for (const float place : places) excess += 1 - place / 16;
    for (; excess > 0 && 1 - places.back() / 16 <= excess; places.pop_back()) {
      excess -= 1 - places.back() / 16;
    }
    ASSERT_THAT(survivors.features.Values(), testing::ElementsAreArray(places));
  }
}

}  // namespace
}  // namespace credence::learn
