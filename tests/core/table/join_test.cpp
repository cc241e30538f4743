#include "core/table/join.h"

#include "tests/core/support/tables.h"

namespace credence::table {
namespace {

Joined Join(std::string_view left, std::string_view right, const JoinKeys& keys = {}) {
  return JoinTables(TableOf(left), TableOf(right), keys, Harness());
}

TEST(Join, KeepsEveryLeftRowAndDropsRepeatedColumns) {
  const Joined joined =
      Join("id,x,class\n4,0.5,a\n7,1.5,b\n9,2.5,a\n", "id,x,class\n9,30,a\n2,10,b\n4,20,a\n");
  EXPECT_EQ(Dump(joined.table), "nntn\nid,x,class,x_2\n4,0.5,a,20\n7,1.5,b,\n9,2.5,a,30\n");
  EXPECT_EQ(joined.matched, 2);
  EXPECT_THAT(joined.warnings, testing::ElementsAre(Says("1 of 3 rows")));
}

TEST(Join, MatchesIdsOfOtherNamesAndKinds) {
  const Joined joined = Join("host,x\n7,0.5\n10,1.5\n7,2.5\n", "010 ham\n007 spam\n");
  EXPECT_EQ(Dump(joined.table), "nnt\nhost,x,column2\n7,0.5,spam\n10,1.5,ham\n7,2.5,spam\n");
  EXPECT_EQ(joined.right_key, "column1");
}

TEST(Join, RefusesToGuessBetweenARowNumberAndAnId) {
  const char* left = ",host,x\n0,a,0.5\n1,b,1.5\n2,c,2.5\n3,d,3.5\n4,e,4.5\n";
  const char* right = ",host,y\n0,e,5.5\n1,d,4.5\n2,c,3.5\n3,b,2.5\n4,a,1.5\n";
  EXPECT_TRUE(Fails([&] { Join(left, right); }, ErrorCode::kBadInput, "in another"));
  const Table table = Join(left, right, {.left_key = "host"}).table;
  EXPECT_EQ(table[table.Require("y", "")].numbers[0], 1.5);
}

TEST(Join, RefusesRepeatedAndUnmatchedIds) {
  const char* left = "id,x\na,1\nb,2\n";
  EXPECT_TRUE(
      Fails([&] { Join(left, "id,y\na,1\nb,2\na,3\n"); }, ErrorCode::kBadInput, "id \"a\""));
  EXPECT_TRUE(Fails([&] { Join(left, "id,y\nc,1\nd,2\n"); }, ErrorCode::kBadInput, "share no id"));
}

}  // namespace
}  // namespace credence::table
