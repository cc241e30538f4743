#include "core/table/reader.h"

#include <array>

#include "core/base/format.h"
#include "core/base/random.h"
#include "tests/core/support/tables.h"

namespace credence::table {
namespace {

TEST(TableReader, PiecesAndThreadsChangeNothing) {
  Random random(1);
  std::string text = "id,x,note\r\n";
  for (int row = 0; row < 12'000; ++row) {
    text += Format("{},{},\"a, \"\"{}\"\"\r\nb\"\r\n", row, random.Normal(), random.Bits());
  }
  text += "12000,oops,c\r\n";
  const ReadResult whole = ReadTable(text, {}, Harness());
  EXPECT_EQ(whole.table.Rows(), 12'001);
  EXPECT_THAT(whole.warnings, testing::ElementsAre(Says("Line 24002,")));
  for (const size_t longest : {40, 100'000}) {
    const ReadResult pieces = ReadInPieces(text, longest, random, 2);
    EXPECT_EQ(Dump(pieces.table), Dump(whole.table));
    EXPECT_EQ(pieces.warnings, whole.warnings);
  }
}

TEST(TableReader, ReadsBackWhatTheWriterWrote) {
  constexpr std::array kParts = {"a",   "b c", ",",  ";", "\"", "'", "é", "|", "#",
                                 "# x", "%",   "//", "=", "@",  "-", "+", "1", "x\ny"};
  for (uint64_t seed = 0; seed < 300; ++seed) {
    Random random(seed);
    const auto make_text = [&] {
      std::string text;
      for (size_t left = random.Below(4); left > 0; --left) {
        text += kParts[random.Below(kParts.size())];
      }
      return text + "z";
    };
    const size_t rows = 3 + random.Below(20);
    std::vector<double> numbers(rows);
    std::vector<uint32_t> codes(rows);
    Dictionary levels;
    for (size_t row = 0; row < rows; ++row) {
      numbers[row] = random.Normal() * std::pow(10.0, random.Uniform(-300, 300));
      codes[row] = levels.Add(make_text());
    }
    Table table;
    table.Add(TextColumn(make_text() + "s", codes, levels));
    table.Add(NumberColumn("number", numbers));
    EXPECT_EQ(Dump(TableOf(CsvHeader(table) + CsvRows(table, 0, rows))), Dump(table)) << seed;
  }
}

TEST(TableReader, BatchesHoldEveryRowOnceWithTheGivenKinds) {
  TableReader reader({.text = true, .kinds = {{"x", ColumnKind::kNumber}}});
  reader.Feed("id,x\n", 0, Harness());
  std::string piece;
  for (int row = 0; row < 40'000; ++row) piece += "007,1.5\n";
  size_t rows = 0;
  for (int count = 0; count < 3; ++count) {
    reader.Feed(piece, 0, Harness());
    const Table batch = reader.TakeBatch();
    rows += batch.Rows();
    if (batch.Rows() > 0) {
      EXPECT_EQ(CsvRows(batch, 0, 1), "007,1.5\n");
    }
  }
  EXPECT_EQ(rows, 120'000);
  EXPECT_EQ(reader.Finish(Harness()).value_or(ReadResult()).table.Columns(), 2);
}

TEST(TableReader, AColumnThatMustHoldNumbersRefusesWords) {
  EXPECT_TRUE(Fails([] { TableOf("x,y\na,1\nb,2\n", {.kinds = {{"x", ColumnKind::kNumber}}}); },
                    ErrorCode::kBadInput, "must hold numbers"));
}

TEST(TableReader, RefusesAtItsFirstRowsATableThatWillNotFit) {
  std::string text;
  while (text.size() < 600'000) text += "1.000000000000000,2.000000000000000\n";
  EXPECT_TRUE(Fails([&] { TableReader({}).Feed(text, 1e-3, Harness(1, 1e8)); },
                    ErrorCode::kTooLarge, "2 columns"));
  EXPECT_TRUE(Fails([&] { TableReader({}).Feed(text, 1e-5, Harness()); }, ErrorCode::kTooLarge,
                    "the limit is 100000000"));
}

}  // namespace
}  // namespace credence::table
