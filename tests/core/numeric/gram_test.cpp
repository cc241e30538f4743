#include "core/numeric/gram.h"

#include <Eigen/Cholesky>
#include <numeric>

#include "core/base/random.h"
#include "tests/core/support/harness.h"

namespace credence::numeric {
namespace {

Matrix<float> RandomVectors(size_t size, size_t count) {
  Random random(size);
  Matrix<float> vectors(size, count);
  for (float& value : vectors.Values()) value = static_cast<float>(random.Normal());
  return vectors;
}

// Sizes on both sides of a panel and of a batch; 37 vectors leave the largest matrix singular.
TEST(Cholesky, AgreesWithEigen) {
  for (const int size : {1, 3, 4, 5, 33, 70}) {
    const int count = 37;
    const Matrix<float> vectors = RandomVectors(size, count);
    const Eigen::MatrixXd x =
        Eigen::Map<const Eigen::MatrixXf>(vectors.Values().data(), count, size).cast<double>();
    const Eigen::LLT<Eigen::MatrixXd> reference(x.transpose() * x +
                                                0.5 * Eigen::MatrixXd::Identity(size, size));

    Symmetric gram(size);
    gram.AddOuterProducts(vectors, Harness());
    const Cholesky factor(gram, 0.5, Harness());
    std::vector<uint32_t> all(size);
    std::iota(all.begin(), all.end(), 0);
    Matrix<double> whitened(count, Cholesky::Padded(size));
    factor.Whiten(vectors, all, whitened.Values(), Harness());

    // The condition number is under 1000, so doubles lose three digits at most.
    for (int i = 0; i < count; ++i) {
      const Eigen::VectorXd vector = x.row(i);
      const Eigen::VectorXd half = reference.matrixL().solve(vector);
      const Eigen::VectorXd whole = reference.solve(vector);
      const std::vector<double> solved = factor.Solve({vector.data(), vector.data() + size});
      for (int j = 0; j < size; ++j) {
        ASSERT_NEAR(whitened(i, j), half(j), 1e-11);
        ASSERT_NEAR(solved[j], whole(j), 1e-11);
      }
      for (size_t j = size; j < whitened.Columns(); ++j) ASSERT_EQ(whitened(i, j), 0);
    }
  }
}

TEST(Cholesky, SurvivesARidgeThatIsLostInRounding) {
  Symmetric gram(9);
  gram.AddOuterProducts(Matrix<float>(9, 5, 1e15F), Harness());
  for (const double value : Cholesky(gram, 1e-8, Harness()).Solve(std::vector<double>(9, 1))) {
    EXPECT_TRUE(std::isfinite(value));
  }
}

TEST(Symmetric, AddsChosenRowsAndColumns) {
  Symmetric whole(3);
  whole(0, 0) = 1;
  whole(1, 0) = 2;
  whole(2, 0) = 3;
  whole(2, 2) = 4;
  Symmetric part(2);
  part.Add(whole, std::vector<uint32_t>{0, 2}, 10);
  EXPECT_THAT((std::vector{part(0, 0), part(1, 0), part(1, 1)}), testing::ElementsAre(10, 30, 40));
}

}  // namespace
}  // namespace credence::numeric
