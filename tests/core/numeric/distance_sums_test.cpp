#include "core/numeric/distance_sums.h"

#include <cmath>

#include "tests/core/numeric/random_rows.h"
#include "tests/core/support/harness.h"

namespace credence::numeric {
namespace {

double PlainSum(const Matrix<float>& rows, std::span<const float> query, size_t numeric) {
  double sum = 0;
  for (size_t row = 0; row < rows.Rows(); ++row) {
    sum += std::sqrt(SquaredDistance(rows.Row(row), query, numeric));
  }
  return sum;
}

// Far from the origin, where an expanded square that was not centred would lose every digit.
Matrix<float> ShiftedRows(size_t count, size_t columns, size_t numeric, Random& random) {
  auto rows = RandomRows<float>(count, columns, numeric, random);
  for (size_t row = 0; numeric > 0 && row < count; ++row) rows(row, 0) += 1e5F;
  return rows;
}

TEST(DistanceSums, AgreeWithDifferencesAndDoNotDependOnTheBatch) {
  Random random(1);
  for (int trial = 0; trial < 20; ++trial) {
    const size_t columns = 1 + random.Below(9);
    const size_t numeric = random.Below(columns + 1);
    const auto rows = ShiftedRows(1 + random.Below(600), columns, numeric, random);
    const auto queries = ShiftedRows(7, columns, numeric, random);
    const DistanceSums sums(rows, numeric);
    const std::vector<double> together = sums.Sum(queries.Values(), 0, rows.Rows());
    for (size_t q = 0; q < queries.Rows(); ++q) {
      // A float has seven digits, and the nearest pairs lose some.
      const double expected = PlainSum(rows, queries.Row(q), numeric);
      EXPECT_NEAR(together[q], expected, 1e-5 * expected);
      EXPECT_EQ(together[q], sums.Sum(queries.Row(q), 0, rows.Rows()).front());
    }
  }
}

TEST(MeanPairDistance, CountsEachPairOnceOnAnyNumberOfThreads) {
  Random random(2);
  for (const size_t count : {2, 9, 72, 203}) {
    const auto rows = ShiftedRows(count, 5, 3, random);
    double sum = 0;
    for (size_t row = 0; row < count; ++row) sum += PlainSum(rows, rows.Row(row), 3);
    const double mean = MeanPairDistance(rows, 3, Harness());
    EXPECT_NEAR(mean, sum / static_cast<double>(count * (count - 1)), 1e-5 * mean);
    EXPECT_EQ(mean, MeanPairDistance(rows, 3, Harness(3)));
  }
}

}  // namespace
}  // namespace credence::numeric
