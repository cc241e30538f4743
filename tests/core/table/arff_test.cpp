#include "tests/core/support/tables.h"

namespace credence::table {
namespace {

constexpr const char* kHeader = R"(% A comment, with 'a quote
@RELATION 'a b'
@Attribute 'the size' integer [0,9]
@attribute when DATE "yyyy-MM-dd HH:mm"
@attribute note string
@attribute class{ham, 'no idea',spam} % after
@DATA
)";

TEST(Arff, ReadsWhatWekaReads) {
  const ReadResult result = ReadTable(std::string(kHeader) + R"(
1,"2007-05-01 10:00",'it\'s 100\%\n',spam,
? ? '?' 'no idea' % spaces separate too
{0 2.5, 3 spam}, {0.5}
{}
)",
                                      {}, Harness());
  const Table& table = result.table;
  EXPECT_EQ(result.format, TextFormat::kArff);
  EXPECT_EQ(Dump(table),
            "nttt\nthe size,when,note,class\n1,2007-05-01 10:00,\"it's 100%\n\",spam\n"
            ",,?,no idea\n2.5,,,spam\n0,,,ham\n");
  EXPECT_TRUE(table[1].IsMissing(1));
  EXPECT_EQ(table[3].levels[0], "ham");
  EXPECT_THAT(result.warnings, testing::ElementsAre(Says("line 11")));
}

TEST(Arff, FaultsNameTheirLine) {
  const auto fails = [](const std::string& text, std::string_view part) {
    return Fails([&] { TableOf(text); }, ErrorCode::kBadInput, part);
  };
  const std::string header = kHeader;
  EXPECT_TRUE(fails(header + "1,?,x\n", "Line 8 has 3 values"));
  EXPECT_TRUE(fails(header + "1,?,x,ham,2\n", "Line 8 has more values"));
  EXPECT_TRUE(fails(header + "1,?,x,eggs\n", "Line 8, column \"class\": \"eggs\""));
  EXPECT_TRUE(fails(header + "1,?,'x,ham\n", "Line 8 opens a quote"));
  EXPECT_TRUE(fails(header + "{4 1}\n", "Line 8: \"4\" is not the index"));
  EXPECT_TRUE(fails(header + "{0 1\n", "Line 8 lacks its closing brace"));
  EXPECT_TRUE(fails("@relation r\n@attribute x numeric\n", "no @data"));
  EXPECT_TRUE(fails("@relation r\n@attribute bag relational\n", "Line 2: the type"));
}

TEST(Libsvm, OmittedFeaturesAreZero) {
  const ReadResult result = ReadTable("+1 1:0.5 3:2 # a note\n-1 qid:7 2:1e3\n-1\n", {}, Harness());
  EXPECT_EQ(result.format, TextFormat::kLibsvm);
  EXPECT_EQ(Dump(result.table),
            "nnnn\nfeature1,feature2,feature3,label\n0.5,0,2,1\n0,1000,0,-1\n0,0,0,-1\n");
}

TEST(Libsvm, WidensForLateAndForExpectedFeatures) {
  std::string text;
  while (text.size() < 600'000) text += "1 1:0.123456789012345678901234567890123456789\n";
  const Table table = TableOf(text + "0 0:7 4:2\n");
  EXPECT_EQ(CsvHeader(table), "feature0,feature1,feature2,feature3,feature4,label\n");
  EXPECT_EQ(CsvRows(table, table.Rows() - 1, table.Rows()), "7,0,0,0,2,0\n");
  EXPECT_EQ(TableOf("1 1:0.5\n", {.kinds = {{"feature3", ColumnKind::kNumber}}}).Columns(), 4);
  EXPECT_TRUE(Fails([] { TableOf("1 2000000000:1.5\n"); }, ErrorCode::kTooLarge, "limit"));
}

TEST(Libsvm, ClockTimesAreNoFeatures) {
  EXPECT_EQ(ReadTable("1 10:30\n2 11:45\n", {}, Harness()).format, TextFormat::kDelimited);
}

}  // namespace
}  // namespace credence::table
