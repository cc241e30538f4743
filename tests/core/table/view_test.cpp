#include "core/table/view.h"

#include <cmath>

#include "tests/core/support/harness.h"

namespace credence::table {
namespace {

using testing::ElementsAre;

class View : public testing::Test {
 protected:
  View() {
    Dictionary levels;
    for (const char* level : {"10", "Spam", "9", "nonspam"}) levels.Add(level);
    table.Add(TextColumn("id", {0, 1, kMissingCode, 2, 3}, levels));
    table.Add(NumberColumn("score", {2, NAN, 1, 2, -3}));
  }

  Table table;
  std::vector<uint32_t> rows = {0, 1, 2, 3, 4};
};

TEST_F(View, SortsStablyWithMissingCellsLast) {
  SortRows(table[1], true, rows);
  EXPECT_THAT(rows, ElementsAre(0, 3, 2, 4, 1));
}

TEST_F(View, SortsIdsByValue) {
  SortRows(table[0], false, rows);
  EXPECT_THAT(rows, ElementsAre(3, 0, 1, 4, 2));
}

TEST_F(View, SearchesInAnyCase) {
  KeepContaining(table, "sPAM", rows);
  EXPECT_THAT(rows, ElementsAre(1, 4));
  EXPECT_THAT(TakeRows(table, rows)[0].codes, ElementsAre(1, 3));
}

TEST_F(View, FiltersByExactSpelling) {
  KeepEqual(table[1], "2", rows);
  EXPECT_THAT(rows, ElementsAre(0, 3));
  KeepEqual(table[0], "9", rows);
  EXPECT_THAT(rows, ElementsAre(3));
  KeepEqual(table[0], "absent", rows);
  EXPECT_TRUE(rows.empty());
}

}  // namespace
}  // namespace credence::table
