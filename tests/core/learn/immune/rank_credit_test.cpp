#include "core/learn/immune/rank_credit.h"

#include <algorithm>
#include <numeric>

#include "core/numeric/tiles.h"
#include "tests/core/learn/rings.h"
#include "tests/core/support/harness.h"

namespace credence::learn {
namespace {

TEST(CreditByRank, EqualsAStableSortForEveryRow) {
  const Examples examples = Rings(150, 3, 1);
  std::vector<uint32_t> order(70);
  for (size_t cell = 0; cell < order.size(); ++cell) order[cell] = cell % 60;  // Some tie.
  const Matrix<float> cells = TakeRows(examples.features, order);
  const std::vector<double> weights = {0.25, 0.5, 1};

  std::vector<Tally> expected(cells.Rows());
  for (size_t row = 0; row < examples.labels.size(); ++row) {
    std::iota(order.begin(), order.end(), 0);
    std::ranges::stable_sort(order, {}, [&](uint32_t cell) {
      return numeric::SquaredDistance(cells.Row(cell), examples.features.Row(row),
                                      examples.layout.numeric);
    });
    for (size_t rank = 0; rank < order.size(); ++rank) {
      expected[order[rank]].Add(order.size() - rank, examples.labels[row], 1, weights);
    }
  }
  const std::vector<Tally> tallies = CreditByRank(cells, 1, examples, weights, Harness(2));
  for (size_t cell = 0; cell < cells.Rows(); ++cell) {
    EXPECT_EQ(tallies[cell].own, expected[cell].own);
    EXPECT_EQ(tallies[cell].other, expected[cell].other);
  }
}

}  // namespace
}  // namespace credence::learn
