#include "core/numeric/tiles.h"

#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include "tests/core/numeric/random_rows.h"

namespace credence::numeric {
namespace {

template <typename T>
class Tiles : public testing::Test {};
using Scalars = testing::Types<float, double>;
TYPED_TEST_SUITE(Tiles, Scalars, );

TYPED_TEST(Tiles, MatchACaseWorkedByHand) {
  using Row = std::vector<TypeParam>;
  PackedRows<TypeParam> rows(4, 2);
  rows.Append(Row{1, 2, 0, 5});
  rows.Append(Row{4, -2, 3, 5});
  Row out(2);
  SquaredDistances(Row{1, 2, 0, 5}, rows, 0, 2, out.data(), 2);
  EXPECT_THAT(out, testing::ElementsAre(0, 26));
  DotProducts(Row{1, 2, 0, 5}, rows, 0, 2, out.data(), 2);
  EXPECT_THAT(out, testing::ElementsAre(6, 0.5));
}

TYPED_TEST(Tiles, EqualThePlainSumInAnyBatchAndWriteNothingElse) {
  using T = TypeParam;
  Random random(1);
  for (int trial = 0; trial < 60; ++trial) {
    const size_t columns = 1 + random.Below(trial % 10 == 0 ? 2000 : 12);  // Some span strips.
    const size_t numeric = random.Below(columns + 1);
    const auto queries = RandomRows<T>(1 + random.Below(9), columns, numeric, random);
    const auto rows = RandomRows<T>(1 + random.Below(40), columns, numeric, random);
    const size_t begin = random.Below(rows.Rows());
    const size_t end = begin + random.Below(rows.Rows() - begin + 1);
    Matrix<T> distances(queries.Rows(), end - begin + 3, -1);
    Matrix<T> products = distances;
    Matrix<T> expected_distances = distances;
    Matrix<T> expected_products = distances;
    for (size_t q = 0; q < queries.Rows(); ++q) {
      for (size_t r = begin; r < end; ++r) {
        expected_distances(q, r - begin) = SquaredDistance(rows.Row(r), queries.Row(q), numeric);
        T sum = 0;
        for (size_t j = 0; j < columns; ++j) {
          sum += j < numeric ? queries(q, j) * rows(r, j) : T{0.5} * (queries(q, j) == rows(r, j));
        }
        expected_products(q, r - begin) = sum;
      }
    }
    const PackedRows<T> packed(rows, numeric);
    const size_t stride = distances.Columns();
    SquaredDistances(queries.Values(), packed, begin, end, distances.Values().data(), stride);
    DotProducts(queries.Values(), packed, begin, end, products.Values().data(), stride);
    EXPECT_EQ(distances, expected_distances);
    EXPECT_EQ(products, expected_products);
  }
}

TYPED_TEST(Tiles, RowsCanBeReplacedDroppedAndAppended) {
  PackedRows<TypeParam> rows(Matrix<float>(20, 2, 7), 2);
  rows.Truncate(8);
  rows.Append(std::vector<float>{1, 2});
  rows.Set(3, std::vector<double>{3, 4});
  ASSERT_EQ(rows.Rows(), 9);
  EXPECT_EQ(rows(8, 1), 2);
  EXPECT_EQ(rows(3, 0), 3);
  EXPECT_EQ(rows(7, 1), 7);
}

}  // namespace
}  // namespace credence::numeric
