#include "core/table/csv_writer.h"

#include <cmath>

#include "tests/core/support/harness.h"

namespace credence::table {
namespace {

std::string Written(std::string_view text) {
  Dictionary levels;
  levels.Add(text);
  Table table;
  table.Add(TextColumn(std::string(text), {0}, levels));
  std::string row = CsvRows(table, 0, 1);
  EXPECT_EQ(CsvHeader(table), row);
  row.pop_back();
  return row;
}

TEST(CsvWriter, QuotesSeparatorsQuotesAndLineBreaks) {
  EXPECT_EQ(Written("plain"), "plain");
  EXPECT_EQ(Written("a,b"), "\"a,b\"");
  EXPECT_EQ(Written("a;=1+1"), "\"a;=1+1\"");
  EXPECT_EQ(Written("say \"hi\"\n"), "\"say \"\"hi\"\"\n\"");
}

TEST(CsvWriter, TextCannotBecomeAFormula) {
  for (const std::string text :
       {"=1+1", "+A1", "-2+3", "@SUM(A1)", " =1", "-inf", "-nan(A1)", "--1"}) {
    EXPECT_EQ(Written(text), "'" + text);
  }
}

TEST(CsvWriter, SignedLabelsStayAsTheyAre) {
  for (const std::string text : {"-1", "+1", "-0.5e3", "-", "+"}) EXPECT_EQ(Written(text), text);
}

TEST(CsvWriter, NumbersReadBackTheSame) {
  Table table;
  table.Add(NumberColumn("x", {100000, -0.1, 1.0 / 3, 1e308, NAN}));
  table.Add(NumberColumn("y", {1, 2, 3, 4, 5}));
  EXPECT_EQ(CsvRows(table, 0, 5), "100000,1\n-0.1,2\n0.3333333333333333,3\n1e+308,4\n,5\n");
}

}  // namespace
}  // namespace credence::table
