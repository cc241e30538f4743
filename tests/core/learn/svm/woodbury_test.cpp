#include "core/learn/svm/woodbury.h"

#include <numeric>

#include "core/base/random.h"
#include "core/numeric/gram.h"
#include "tests/core/support/harness.h"

namespace credence::learn::svm {
namespace {

Matrix<double> NormalRows(size_t rows, size_t columns, uint64_t seed) {
  Random random(seed);
  Matrix<double> matrix(rows, columns);
  for (double& value : matrix.Values()) value = random.Normal();
  return matrix;
}

double Dot(std::span<const double> a, std::span<const double> b) {
  return std::inner_product(a.begin(), a.end(), b.begin(), 0.0);
}

TEST(Woodbury, AgreesWithTheFactorOfTheWholeGramMatrix) {
  constexpr size_t kFeatures = 24;
  constexpr double kRidge = 0.01;
  const Matrix<double> vectors = NormalRows(21, kFeatures, 2);
  for (const size_t count : {0, 1, 7}) {
    const Matrix<double> rows = NormalRows(count, kFeatures, 1);
    numeric::Symmetric gram(kFeatures);
    for (size_t i = 0; i < kFeatures; ++i) {
      for (size_t j = 0; j <= i; ++j) {
        for (size_t row = 0; row < count; ++row) gram(i, j) += rows(row, i) * rows(row, j);
      }
    }
    const auto last = vectors.Row(20);
    const auto solved =
        numeric::Cholesky(gram, kRidge, Harness()).Solve({last.begin(), last.end()});

    const Woodbury woodbury(rows, kRidge, Harness());
    const Matrix<double> whitened = woodbury.Whiten(vectors, Harness());
    const auto v = whitened.Row(20);
    // The values reach thousands, and the matrix's condition number is as large.
    EXPECT_THAT(woodbury.Solve({v.begin(), v.end()}),
                testing::Pointwise(testing::DoubleNear(1e-7), solved));
    for (size_t i = 0; i < vectors.Rows(); ++i) {
      EXPECT_NEAR(Dot(whitened.Row(i), v), Dot(vectors.Row(i), solved), 1e-7) << count;
    }
  }
}

}  // namespace
}  // namespace credence::learn::svm
