#include "core/numeric/neighbours.h"

#include <algorithm>
#include <cmath>

#include "tests/core/numeric/random_rows.h"
#include "tests/core/support/harness.h"

namespace credence::numeric {
namespace {

std::vector<Neighbour> SortAll(const Matrix<float>& rows, std::span<const float> query,
                               size_t numeric) {
  std::vector<Neighbour> all(rows.Rows());
  for (uint32_t row = 0; row < rows.Rows(); ++row) {
    all[row] = {SquaredDistance(rows.Row(row), query, numeric), row};
  }
  std::ranges::stable_sort(all, {}, &Neighbour::squared_distance);
  return all;
}

TEST(NeighbourIndex, FindsWhatASortFindsTiesIncluded) {
  Random random(1);
  for (int trial = 0; trial < 30; ++trial) {
    const size_t columns = 1 + random.Below(6);
    const size_t numeric = random.Below(columns + 1);
    auto rows = RandomRows<float>(1 + random.Below(300), columns, numeric, random);
    auto queries = RandomRows<float>(trial == 0 ? 70 : 5, columns, numeric, random);
    if (trial % 2 == 1) {
      for (float& value : rows.Values()) value = std::round(value);
      for (float& value : queries.Values()) value = std::round(value);
    }
    const size_t k = 1 + random.Below(trial % 3 == 0 ? rows.Rows() : (rows.Rows() + 99) / 100);
    const NeighbourIndex index(rows, numeric);
    const Matrix<Neighbour> found = index.Find(queries.Values(), k);
    const std::vector<uint32_t> nearest = index.Nearest(queries, Harness(2));
    for (size_t q = 0; q < queries.Rows(); ++q) {
      const std::vector<Neighbour> all = SortAll(rows, queries.Row(q), numeric);
      ASSERT_TRUE(std::ranges::equal(found.Row(q), std::span(all).first(k))) << trial;
      ASSERT_EQ(nearest[q], all.front().row);
    }
  }
}

TEST(NeighbourIndex, TellsNearRowsApartFarFromTheOrigin) {
  Matrix<float> rows(100, 1);
  for (size_t row = 0; row < 100; ++row) rows(row, 0) = 1e7F + static_cast<float>(row);
  const std::vector<float> query = {1e7F + 41};
  EXPECT_THAT(NeighbourIndex(rows, 1).Find(query, 3).Values(),
              testing::ElementsAre(Neighbour{0, 41}, Neighbour{1, 40}, Neighbour{1, 42}));
}

}  // namespace
}  // namespace credence::numeric
