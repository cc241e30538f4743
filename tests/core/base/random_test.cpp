#include "core/base/random.h"

#include <cmath>
#include <map>
#include <set>

#include "tests/core/support/harness.h"

namespace credence::inline base {
namespace {

TEST(Random, GivesThePublishedSplitMix64Sequence) {
  // The mix of 0 is 0, so seed 0 starts from the reference's state 0.
  Random random(0);
  EXPECT_EQ(random.Bits(), 0xE220A8397B1DCDAF);
  EXPECT_EQ(random.Bits(), 0x6E789E6AA1B965F4);
}

TEST(Random, ForksDifferByStreamAndByPath) {
  std::set<uint64_t> firsts;
  for (uint64_t seed = 0; seed < 10; ++seed) {
    for (uint64_t outer = 0; outer < 10; ++outer) {
      for (uint64_t inner = 0; inner < 10; ++inner) {
        firsts.insert(Random(seed).Fork(outer).Fork(inner).Bits());
      }
    }
  }
  EXPECT_EQ(firsts.size(), 1000U);
  EXPECT_EQ(Random(3).Fork(7).Bits(), Random(3).Fork(7).Bits());
}

TEST(Random, ShufflesAndSamplesUniformly) {
  Random random(1);
  std::map<std::vector<uint32_t>, int> shuffles;
  std::map<std::vector<uint32_t>, int> samples;
  for (int i = 0; i < 6000; ++i) {
    std::vector<uint32_t> items = {0, 1, 2};
    random.Shuffle(items);
    ++shuffles[items];
    ++samples[random.Sample(3, 2)];
  }
  for (const auto& counts : {shuffles, samples}) {
    EXPECT_EQ(counts.size(), 6U);
    // Four standard deviations of a binomial count.
    for (const auto& [order, count] : counts) EXPECT_NEAR(count, 1000, 116);
  }
}

TEST(Random, NormalHasUnitVariance) {
  constexpr int kDraws = 40000;
  Random random(2);
  double sum = 0;
  double squares = 0;
  for (int i = 0; i < kDraws; ++i) {
    const double value = random.Normal();
    sum += value;
    squares += value * value;
  }
  // Four standard errors.
  EXPECT_NEAR(sum / kDraws, 0, 4 * std::sqrt(1.0 / kDraws));
  EXPECT_NEAR(squares / kDraws, 1, 4 * std::sqrt(2.0 / kDraws));
}

}  // namespace
}  // namespace credence::inline base
