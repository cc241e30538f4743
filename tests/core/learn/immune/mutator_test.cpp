#include "core/learn/immune/mutator.h"

#include <cmath>

#include "tests/core/learn/immune/support.h"
#include "tests/core/support/harness.h"

namespace credence::learn {
namespace {

// Shares of this many draws have a standard error of at most 0.005.
constexpr size_t kDraws = 10001;
constexpr double kTolerance = 0.02;

// Three numeric columns, of which the last is constant, and a nominal one. Cell 2 is the parent.
const Examples kBox = ExamplesOf({{0, -10, 7, 0}, {1, 10, 7, 3}, {0.5, 9, 7, 2}}, {0, 0, 1}, {4});

template <typename Test>
double ShareOfMutants(const CellPool& pool, Test test) {
  double count = 0;
  for (size_t cell = 3; cell < pool.Size(); ++cell)
    count += test(pool.Cell(cell), pool.Label(cell));
  return count / kDraws;
}

TEST(Habitat, ItsDiameterCountsRangesNominalColumnsAndTheClass) {
  EXPECT_DOUBLE_EQ(Habitat(CellPool(kBox), kBox.layout).Diameter(), std::sqrt(1 + 400 + 0 + 1 + 1));
}

TEST(BoxMutator, DrawsUniformlyFromTheClippedBox) {
  CellPool pool(kBox);
  const Habitat habitat(pool, kBox.layout);
  BoxMutator(habitat, Random(1)).Clone(pool, 2, 0.4F, kDraws, pool);
  const auto share = [&](auto test) {
    return ShareOfMutants(pool,
                          [&](const float* x, uint32_t label) { return label == 1 && test(x); });
  };
  EXPECT_EQ(share([](auto x) {
              return x[0] >= 0.3F && x[0] <= 0.7F && x[1] >= 5 && x[1] <= 10 && x[2] == 7;
            }),
            1);
  EXPECT_NEAR(share([](auto x) { return x[0] < 0.4F; }), 0.25, kTolerance);
  EXPECT_NEAR(share([](auto x) { return x[0] < 0.5F && x[1] > 9; }), 0.5 * 0.2, kTolerance);
  EXPECT_NEAR(share([](auto x) { return x[3] == 2; }), 0.6 + 0.4 / 4, kTolerance);
  EXPECT_NEAR(share([](auto x) { return x[3] == 3; }), 0.4 / 4, kTolerance);
}

TEST(BoxMutator, AWidthOfZeroCopies) {
  CellPool pool(kBox);
  const Habitat habitat(pool, kBox.layout);
  BoxMutator(habitat, Random(1)).Clone(pool, 2, 0, 1, pool);
  EXPECT_THAT(pool.ToCells().features.Row(3), testing::ElementsAre(0.5, 9, 7, 2));
}

TEST(BoxMutator, ScreeningKeepsTheMutantsThatLieWithinTheLimit) {
  const Examples wide =
      ExamplesOf({{0, 0, 0, 0, 0}, {1, 40, 2, 30, 3}, {0.5, 20, 1, 10, 1}}, {0, 0, 1});
  const CellPool rows(wide);
  const Habitat habitat(rows, wide.layout);
  constexpr float kLimit = 50;
  const auto share_within = [&](const CellPool& mutants) {
    std::vector<float> distances;
    mutants.Measure(rows.Cell(2), 0, distances);
    distances.resize(mutants.Size());
    return std::ranges::count_if(distances, [](float it) { return it < kLimit; }) / double{kDraws};
  };
  BoxMutator mutator(habitat, Random(1));
  CellPool all(wide.layout);
  mutator.Clone(rows, 2, 0.6F, kDraws, all);
  CellPool screened(wide.layout);
  mutator.CloneNear(rows, std::vector<uint32_t>{2}, std::vector<Brood>{{kDraws, 0.6F}},
                    rows.Cell(2), kLimit, screened);
  EXPECT_GT(share_within(all), 0.3);
  EXPECT_NEAR(share_within(screened), share_within(all), kTolerance);
  EXPECT_LT(screened.Size(), kDraws / 2);
}

TEST(PointMutator, RedrawsEachColumnAndTheClassAtItsRateGivenThatOneIs) {
  CellPool pool(kBox);
  const Habitat habitat(pool, kBox.layout);
  PointMutator(habitat, 2, 0.1, Random(1)).Clone(pool, 2, kDraws);
  const double redrawn = 0.1 / (1 - std::pow(0.9, 5));
  const auto expect = [&](auto test, double share) {
    EXPECT_NEAR(ShareOfMutants(pool, test), share, kTolerance);
  };
  expect([](auto x, auto) { return x[0] != 0.5F; }, redrawn);
  expect([](auto x, auto) { return x[1] < 0; }, redrawn / 2);
  expect([](auto x, auto) { return x[3] != 2; }, redrawn * 3 / 4);
  expect([](auto, auto label) { return label == 0; }, redrawn / 2);
  EXPECT_EQ(ShareOfMutants(pool, [](auto x, auto) { return std::abs(x[1]) <= 10 && x[2] == 7; }),
            1);
}

}  // namespace
}  // namespace credence::learn
