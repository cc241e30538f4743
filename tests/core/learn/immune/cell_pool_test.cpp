#include "core/learn/immune/cell_pool.h"

#include "core/numeric/tiles.h"
#include "tests/core/learn/immune/support.h"
#include "tests/core/numeric/random_rows.h"
#include "tests/core/support/harness.h"

namespace credence::learn {
namespace {

TEST(CellPool, MeasuresAsTheTilesDo) {
  Random random(1);
  for (int trial = 0; trial < 30; ++trial) {
    const size_t columns = 1 + random.Below(13);
    const size_t numeric = random.Below(columns + 1);
    const size_t rows = trial == 0 ? 1100 : 1 + random.Below(20);
    const Examples examples = {{numeric, std::vector<uint32_t>(columns - numeric, 3)},
                               numeric::RandomRows<float>(rows, columns, numeric, random),
                               std::vector<uint32_t>(rows)};
    const CellPool pool(examples);
    const size_t begin = trial == 0 ? 1 : random.Below(rows);
    std::vector<float> distances;
    pool.Measure(pool.Cell(0), begin, distances);
    for (size_t cell = begin; cell < rows; ++cell) {
      // The terms are added in another order.
      ASSERT_FLOAT_EQ(
          distances[cell],
          numeric::SquaredDistance(examples.features.Row(0), examples.features.Row(cell), numeric));
    }
  }
}

TEST(CellPool, AppendsItsOwnCellsWhileItGrowsAndKeepsSome) {
  CellPool pool(ExamplesOf({{1, 2}, {3, 4}}, {0, 1}));
  for (size_t cell = 0; cell < 50; ++cell) pool.Append(pool, cell);
  pool.Keep(std::vector<uint32_t>{1, 50});
  const Cells cells = pool.ToCells();
  EXPECT_THAT(cells.features.Values(), testing::ElementsAre(3, 4, 1, 2));
  EXPECT_THAT(cells.labels, testing::ElementsAre(1, 0));
}

TEST(CellPool, TheFirstOfEquallyNearCellsIsNearest) {
  EXPECT_EQ(Nearest(std::vector<float>{3, 9, 2, 0.5, 7, 0.5, 1, 0.5, 4}), 3);
}

}  // namespace
}  // namespace credence::learn
