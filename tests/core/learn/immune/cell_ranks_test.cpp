#include "core/learn/immune/cell_ranks.h"

#include <numeric>

#include "tests/core/learn/immune/support.h"
#include "tests/core/support/harness.h"

namespace credence::learn {
namespace {

// Small whole numbers, so that distances are exact and many are tied.
TEST(CellRanks, AgreeWithAStableSortAsCellsAreReplaced) {
  Random random(1);
  for (const size_t numeric : {0, 3}) {
    for (const uint32_t count : {1, 30, 32, 70}) {
      Examples examples = {{numeric, {4, 4}}, {count + 1, numeric + 2}, {}, 1};
      examples.labels.resize(count + 1);
      for (float& value : examples.features.Values()) value = static_cast<float>(random.Below(4));
      const CellPool rows(examples);
      CellPool cells = rows;
      std::vector<uint32_t> sorted(count);
      std::iota(sorted.begin(), sorted.end(), 0);
      cells.Keep(sorted);
      CellRanks ranks(cells, examples.layout);
      cells.Set(count / 2, rows, count);
      ranks.Set(count / 2, rows.Cell(count));

      std::vector<float> distances;
      cells.Measure(rows.Cell(0), 0, distances);
      std::ranges::stable_sort(sorted, {}, [&](uint32_t cell) { return distances[cell]; });
      std::vector<uint32_t> ranked(count);
      ranks.Rank(rows.Cell(0), ranked);
      EXPECT_EQ(ranked, sorted);
      EXPECT_EQ(ranks.Distances()[count - 1], distances[count - 1]);
    }
  }
}

}  // namespace
}  // namespace credence::learn
