#include "tests/core/support/tables.h"

namespace credence::table {
namespace {

using testing::ElementsAre;
using testing::IsEmpty;

ReadResult Read(std::string_view text, const ReadOptions& options = {}) {
  return ReadTable(text, options, Harness());
}

std::string Repeat(const std::string& line, size_t times) {
  std::string text;
  while (times-- > 0) text += line;
  return text;
}

TEST(Delimited, EveryDialectGivesTheCleanTable) {
  const std::string clean = "size,count,class\n1.5,1200,spam\n2.25,3,ham\n-0.5,40,spam\n";
  for (const char* text : {
           "size;count;class\r\n1,5;1.200;spam\r\n2,25;3;ham\r\n-0,5;40;spam",
           "size\tcount\tclass\r1.5\t1,200\tspam\r2.25\t3\tham\r-0.5\t40\tspam\r",
           "size | count | class\n1.5 | 1200 | spam\n2.25 | 3 | ham\n-0.5 | 40 | spam\n",
           "  size  count class\n  1,5  1200  spam \n 2,25     3  ham\n -0,5\t40  spam\n",
           "size, count, class\n1.5, 1200, spam\n2.25, 3, ham\n-0.5, 40, spam\n",
           "\"size\",count,class\n\"1,5\",\"1200\",\"spam\"\n\"2,25\",3,ham\n\"-0,5\",40,spam\n",
           "size,count,class\n1.5,1200,'spam'\n2.25,3,'ham'\n-0.5,40,'spam'\n",
           "size,count,class,\n1.5,1200,spam,\n\n,,,\n2.25,3,ham,,\n-0.5,40,spam,\n\"\",\"\"\n",
           "size,count,class\n1.5,1200,spam,\n2.25,3,ham,\n-0.5,40,spam,\n",
           "Hosts, by size\n\nsize,count,class\n1.5,1200,spam\n2.25,3,ham\n-0.5,40,spam\n",
           "Hosts,,\n,,\nsize,count,class\n1.5,1200,spam\n2.25,3,ham\n-0.5,40,spam\n",
           "Hosts, by size, 2007\n\nsize,count,class\n1.5,1200,spam\n2.25,3,ham\n-0.5,40,spam\n",
           "sep=;\nsize;count;class\n1.5;1200;spam\n2.25;3;ham\n-0.5;40;spam\n",
           "# a, b, c\nsize,count,class\n1.5,1200,spam\n# note\n2.25,3,ham\n-0.5,40,spam\n",
           "#size,count,class\n1.5,1200,spam\n2.25,3,ham\n-0.5,40,spam\n",
           "# made today by hand\n# size count class\n1.5 1200 spam\n2.25 3 ham\n-0.5 40 spam\n",
           "size,count,class\n1.5,1200,spam\nsize,count,class\n2.25,3,ham\n-0.5,40,spam\n",
       }) {
    const ReadResult result = Read(text);
    EXPECT_EQ(Dump(result.table), "nnt\n" + clean) << text;
    EXPECT_THAT(result.warnings, IsEmpty()) << text;
  }
}

TEST(Delimited, HeadersAreToldFromData) {
  EXPECT_EQ(
      Dump(TableOf("4 j6 - 11 VIEW\n4 j6 spam 12 INITIAL\n", {.text = true})),
      "ttttt\ncolumn1,column2,column3,column4,column5\n4,j6,-,11,VIEW\n4,j6,spam,12,INITIAL\n");
  EXPECT_EQ(TableOf("a,ann,spam\na,bob,ham\nb,ann,spam\n").Rows(), 3);
  EXPECT_EQ(TableOf("item,worker,label\na,ann,spam\n").Rows(), 1);
  EXPECT_EQ(TableOf("4 ham 0.0 j6:N,j9:N\n5 ham 0.0 j2:N\n8 spam 1.0 j1:S,j3:S\n").Columns(), 4);
  EXPECT_EQ(Dump(TableOf("0,1,y\n0.5,0.25,a\n1.5,2.5,b\n")), "nnt\n0,1,y\n0.5,0.25,a\n1.5,2.5,b\n");
  EXPECT_EQ(TableOf("1,2,1\n1,3,0\n2,2,1\n").Rows(), 3);
  EXPECT_EQ(TableOf("#ff0000,1,2.5\n#00ff00,5,3.5\n#0000ff,2,1\n").Rows(), 3);
  EXPECT_EQ(Dump(TableOf("x y\nr1 1.5 a\nr2 2.5 b\n")), "tnt\ncolumn1,x,y\nr1,1.5,a\nr2,2.5,b\n");
  EXPECT_EQ(TableOf("a,b\n1,2\n", {.header = false}).Rows(), 2);
  EXPECT_EQ(TableOf("1,5\n1,2\n", {.header = true}).Rows(), 1);
}

TEST(Delimited, ARowOfUnitsIsSkippedWithAWarning) {
  const ReadResult result = Read("length,mass,y\ncm,kg,\n1.5,2,a\n2.5,3,b\n3.5,4,a\n");
  EXPECT_EQ(Dump(result.table), "nnt\nlength,mass,y\n1.5,2,a\n2.5,3,b\n3.5,4,a\n");
  EXPECT_THAT(result.warnings, ElementsAre(Says("second header")));
}

TEST(Delimited, NamesBecomeDistinct) {
  EXPECT_EQ(CsvHeader(TableOf(",x,x,x_2,,y\n1,2,3,4,5,a\n7,2,3,4,5,b\n")),
            "column1,x,x_2_,x_2,column5,y\n");
}

TEST(Delimited, QuotesAndApostrophes) {
  const Table table = TableOf(
      "name,note\nO'Brien,\"two\r\nlines, \"\"quoted\"\"\"\n't Hooft,5\" disk\nx,\"Best\" offer\n");
  EXPECT_EQ(table[0].Spell(0), "O'Brien");
  EXPECT_EQ(table[0].Spell(1), "'t Hooft");
  EXPECT_EQ(table[1].Spell(0), "two\nlines, \"quoted\"");
  EXPECT_EQ(table[1].Spell(1), "5\" disk");
  EXPECT_EQ(table[1].Spell(2), "\"Best\" offer");
}

TEST(Delimited, MissingMarksAreMissingUnlessKeptAsText) {
  const char* text = "x,y,none\n1,NA,\nnull,?,NA\n-,a,\n,b,\n";
  EXPECT_EQ(Dump(TableOf(text)), "ntn\nx,y,none\n1,,\n,,\n,a,\n,b,\n");
  EXPECT_EQ(Dump(TableOf(text, {.text = true})), std::string("ttt\n") + text);
}

TEST(Delimited, IdsKeepTheirDigits) {
  const std::string text = "a,b,c\n007,12345678901234567890,1\n8,12345678901234567891,2\n";
  EXPECT_EQ(Dump(TableOf(text)), "ttn\n" + text);
  const Table late = TableOf("id,x\n" + Repeat("1,2\n", 2000) + "007,3\n");
  EXPECT_EQ(late[0].Spell(2000), "007");
}

TEST(Delimited, AStrayWordIsMissingAndManyMakeText) {
  const ReadResult stray = Read("x,y\n1,a\n2,b\noops,a\n4,b\n");
  EXPECT_EQ(Dump(stray.table), "nt\nx,y\n1,a\n2,b\n,a\n4,b\n");
  EXPECT_THAT(stray.warnings, ElementsAre(Says("Line 4, column \"x\": \"oops\"")));

  const Table late = TableOf("x,y\n" + Repeat("1.50,2\n", 2000) + Repeat("many,3\n", 500));
  EXPECT_EQ(late[0].Spell(0), "1.50");
  EXPECT_EQ(late[0].Spell(2000), "many");
}

TEST(Delimited, LabelsMergeButIdsDoNot) {
  const Table table = TableOf("id,y\naB,spam\nAb,Spam \ncd,ham\nef,spam\ngh,HAM\nij,ham\n");
  EXPECT_EQ(Dump(table), "tt\nid,y\naB,spam\nAb,spam\ncd,ham\nef,spam\ngh,ham\nij,ham\n");
}

TEST(Delimited, ANumberWithTwoReadingsNeedsTheMark) {
  const char* text = "x;y\n1,234;a\n12;b\n";
  EXPECT_TRUE(Fails([&] { Read(text); }, ErrorCode::kBadInput, "Line 2, column \"x\": \"1,234\""));
  EXPECT_EQ(TableOf(text, {.decimal = ','})[0].numbers[0], 1.234);
  EXPECT_EQ(TableOf(text, {.decimal = '.'})[0].numbers[0], 1234);
  const std::string whole = "x;y\n" + Repeat("1;2\n", 2000);
  EXPECT_EQ(TableOf(whole + "12,5;3\n")[0].numbers[2000], 12.5);
  EXPECT_TRUE(Fails([&] { Read(whole + "1,234;3\n"); }, ErrorCode::kBadInput, "Line 2002"));
}

TEST(Delimited, RaggedRows) {
  const std::string rows = "a,b,c\n1,2,3\n4,5,6\n";
  const ReadResult result = Read(rows + "7,8\nSource: a crawl\n");
  EXPECT_EQ(Dump(result.table), "nnn\n" + rows + "7,8,\n");
  EXPECT_THAT(result.warnings, ElementsAre(Says("Line 4 ends early"), Says("Line 5")));
  EXPECT_TRUE(Fails([&] { Read(rows + "7,8,9,1\n"); }, ErrorCode::kBadInput, "Line 4 has 4 cells"));
  EXPECT_EQ(TableOf(rows + "7,8,9,1\n7,8\n", {.skip_bad_rows = true}).Rows(), 2);
}

TEST(Delimited, BrokenFilesSayWhy) {
  const auto fails = [](const std::string& text, std::string_view part) {
    return Fails([&] { Read(text); }, ErrorCode::kBadInput, part);
  };
  EXPECT_TRUE(fails("", "empty"));
  EXPECT_TRUE(fails(" \r\n\n", "empty"));
  EXPECT_TRUE(fails(std::string("a\0,\0b\0", 6), "UTF-16"));
  EXPECT_TRUE(fails("a,b\r\n1,x\r\n2,\"y\r\n3,z\r\n", "Line 3 opens a quote"));
  EXPECT_TRUE(fails("a,b\n1,x\n2,\"y\n3,\"z\"\n", "Line 3 opens a quote"));
  EXPECT_EQ(TableOf("a,b\n").Rows(), 0);
}

}  // namespace
}  // namespace credence::table
