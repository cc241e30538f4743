#include "core/learn/svm/descent.h"

#include <numeric>

#include "tests/core/support/harness.h"

namespace credence::learn::svm {
namespace {

Matrix<double> RandomVectors(uint64_t seed) {
  Random random(seed);
  Matrix<double> vectors(150, 12);
  for (double& value : vectors.Values()) value = 0.2 + random.Normal();
  return vectors;
}

// A feasible dual point whose value is minus a primal point's is optimal.
TEST(Descend, ClosesTheDualityGap) {
  for (uint64_t seed = 0; seed < 4; ++seed) {
    const Matrix<double> vectors = RandomVectors(seed);
    std::vector<double> bounds(vectors.Rows(), 0.1);
    std::fill_n(bounds.begin(), 20, 0.7);
    const auto [sum, outcome] = Descend(vectors, bounds, {1e-7, 100000}, Harness());
    ASSERT_TRUE(outcome.converged);
    double primal = std::inner_product(sum.begin(), sum.end(), sum.begin(), 0.0) / 2;
    for (size_t i = 0; i < vectors.Rows(); ++i) {
      const double output = std::inner_product(sum.begin(), sum.end(), &vectors(i, 0), 0.0);
      primal += bounds[i] * std::max(0.0, 1 - output);
    }
    EXPECT_NEAR(primal, -outcome.objective, 27 * 1e-7);  // The bounds' sum times the tolerance.
  }
}

TEST(Descend, SaysWhenItRunsOutOfSweeps) {
  const Outcome outcome =
      Descend(RandomVectors(1), std::vector<double>(150, 10), {1e-7, 2}, Harness()).outcome;
  EXPECT_FALSE(outcome.converged);
  EXPECT_LT(outcome.sweeps, 3);
}

TEST(Descend, TakesNoRows) {
  const Descent descent = Descend(Matrix<double>(0, 4), {}, {}, Harness());
  EXPECT_TRUE(descent.outcome.converged);
  EXPECT_THAT(descent.sum, testing::Each(0));
}

}  // namespace
}  // namespace credence::learn::svm
