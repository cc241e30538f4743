#include "core/table/cells.h"

#include <cmath>

#include "tests/core/support/harness.h"

namespace credence::table {
namespace {

TEST(Cells, NumbersAsPeopleWriteThem) {
  const std::vector<std::pair<std::string, double>> cases = {
      {"+1", 1},           {"-.5", -0.5},       {"1E-3", 1e-3}, {"1,234,567.5", 1234567.5},
      {"1 234", 1234},     {"1'234.5", 1234.5}, {"−2", -2},     {"(12.5)", -12.5},
      {"$1,200", 1200},    {"-$3", -3},         {"12 %", 12},   {"1e308", 1e308},
      {"-inf", -INFINITY}, {"1e999", INFINITY}};
  for (const auto& [text, value] : cases) EXPECT_EQ(ParseNumber(text), value) << text;
  EXPECT_EQ(ParseNumber("1.234,5", ','), 1234.5);
  EXPECT_EQ(ParseNumber("1\u202F234,5 €", ','), 1234.5);
}

TEST(Cells, NearNumbersAreNone) {
  for (const char* text : {"", "-", "+-1", "--1", "nan", "12,5", "0,123", "1234,567", "1,23,456",
                           "1.2.3", "2024-01-02", "0x10", "1e", "()", "%", "12 kg"}) {
    EXPECT_EQ(ParseNumber(text), std::nullopt) << text;
  }
}

TEST(Cells, LabelsFoldCaseAndSpaces) {
  EXPECT_EQ(FoldLabel(" Not \u00A0Spam\t"), "not spam");
  EXPECT_EQ(FoldLabel("Ｓｐａｍ１ ｱ"), "spam1 ｱ");
  EXPECT_EQ(FoldLabel("ÉTÉ ŁÓDŹ СПАМ ΝΑΙ"), "été łódź спам ναι");
}

TEST(Cells, SpellingsMergeUnderTheCommonest) {
  Dictionary levels;
  for (const char* level : {"Spam", "ham", "spam"}) levels.Add(level);
  Column column = TextColumn("y", {0, 1, 2, 2, kMissingCode}, levels);
  EXPECT_TRUE(MergeSpellings(column));
  EXPECT_THAT(column.codes, testing::ElementsAre(0, 1, 0, 0, kMissingCode));
  EXPECT_EQ(column.levels[0], "spam");
  EXPECT_FALSE(MergeSpellings(column));
}

TEST(Cells, AnAlphabetKeepsItsCases) {
  Dictionary levels;
  for (const char letter : std::string("abcdefghijklmABCDEFGHIJKLM")) levels.Add({&letter, 1});
  Column column = TextColumn("letter", {0, 13}, levels);
  EXPECT_FALSE(MergeSpellings(column));
}

}  // namespace
}  // namespace credence::table
