// Random mass functions, and their comparison.
#pragma once

#include "core/base/random.h"
#include "core/evidence/rules.h"
#include "tests/core/support/harness.h"

namespace credence::evidence {

// Up to four focal sets, and some mass on the whole frame.
inline Mass RandomMass(size_t hypotheses, Random& random) {
  std::vector<Focal> focals = {{WholeFrame(hypotheses), random.Uniform(0.05, 1)}};
  for (size_t left = 1 + random.Below(4); left > 0; --left) {
    const Subset set = random.Bits() & random.Bits() & WholeFrame(hypotheses);
    focals.push_back({set | Singleton(random.Below(hypotheses)), random.Uniform()});
  }
  double total = 0;
  for (const Focal& focal : focals) total += focal.mass;
  for (Focal& focal : focals) focal.mass /= total;
  return {hypotheses, focals};
}

// Calls check(a, b, c) on frames from the smallest to the largest.
template <typename Check>
void ForRandomMasses(Check check) {
  Random random(1);
  for (const size_t hypotheses : {1, 2, 3, 5, 8, 64}) {
    for (int trial = 0; trial < 8; ++trial) {
      const Mass a = RandomMass(hypotheses, random);
      const Mass b = RandomMass(hypotheses, random);
      check(a, b, RandomMass(hypotheses, random));
    }
  }
}

// To within rounding.
inline testing::AssertionResult Same(const Mass& a, const Mass& b) {
  for (const Mass* either : {&a, &b}) {
    for (const auto& [set, mass] : either->Focals()) {
      if (std::abs(a.Of(set) - b.Of(set)) < 1e-10) continue;
      return testing::AssertionFailure() << "set " << set << ": " << a.Of(set) << ", " << b.Of(set);
    }
  }
  return testing::AssertionSuccess();
}

}  // namespace credence::evidence
