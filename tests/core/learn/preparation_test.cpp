// The steps from a table to a learner's matrix: matching, encoding, scaling and folds.
#include <array>
#include <set>

#include "core/base/indices.h"
#include "core/learn/save/stored.h"
#include "core/learn/train/folds.h"
#include "core/learn/train/repeats.h"
#include "core/table/reader.h"
#include "tests/core/learn/made_up.h"

namespace credence::learn {
namespace {

using testing::Each;
using testing::ElementsAre;
using testing::FloatNear;
using testing::Pointwise;

table::Table Read(std::string_view text) {
  return table::ReadTable(text, {.header = true}, Harness()).table;
}

Encoder FitEncoder(const table::Table& table) {
  return {table, Sequence(table.Columns()), Sequence(table.Rows()), Harness()};
}

std::vector<float> Encoded(const Encoder& encoder, const table::Table& table) {
  const Matrix<float> matrix =
      encoder.Encode(MatchColumns(table, encoder.Specs()), Sequence(table.Rows()), Harness());
  return {matrix.Values().begin(), matrix.Values().end()};
}

Matrix<float> OneColumn(const std::vector<float>& values) {
  Matrix<float> matrix(values.size(), 1);
  std::ranges::copy(values, matrix.Values().begin());
  return matrix;
}

std::vector<float> Scaled(std::string_view scaling, const std::vector<float>& training,
                          const std::vector<float>& values) {
  Matrix<float> matrix = OneColumn(values);
  Scaler(scaling, OneColumn(training), 1, Harness()).Apply(matrix, Harness());
  return {matrix.Values().begin(), matrix.Values().end()};
}

TEST(Encoder, PutsNumbersFirstAndFillsGapsFromTraining) {
  const Encoder encoder = FitEncoder(Read("colour,size\nred,1\nblue,2\nblue,9\n"));
  EXPECT_THAT(Encoded(encoder, Read("size,colour\n?,?\n5,red\ninf,green\n")),
              ElementsAre(2, 1, 5, 0, 9, 2));
}

TEST(Encoder, MakesMissingACategoryWhereTrainingHadIt) {
  const Encoder encoder = FitEncoder(Read("vote,n\ny,1\ny,1\n?,1\n"));
  EXPECT_THAT(Encoded(encoder, Read("vote,n\n?,1\ny,1\n")), ElementsAre(1, 1, 1, 0));
}

TEST(Encoder, KeepsApartValuesThatFloatsWouldMerge) {
  for (const auto& [origin, step] : {std::pair(1.7e12, 1.0), {0.0, 1e-60}, {0.0, 1e200}}) {
    table::Table table;
    table.Add(
        table::NumberColumn("x", {origin, origin + step, origin + 2 * step, origin + 3 * step}));
    const std::vector<float> encoded = Encoded(FitEncoder(table), table);
    EXPECT_EQ(std::set(encoded.begin(), encoded.end()).size(), 4U) << step;
  }
}

TEST(Matching, ForgivesCaseOrderAndTheSpellingOfNumbers) {
  const Encoder encoder = FitEncoder(
      table::ReadTable("Grade,Kind\n1,Shop\n2,Blog\n", {.header = true, .text = true}, Harness())
          .table);
  EXPECT_THAT(Encoded(encoder, Read("extra,kind,grade\n0,BLOG,2.0\n")), ElementsAre(1, 1));
}

TEST(Matching, NamesWhatIsMissingOrNotANumber) {
  using enum table::ColumnKind;
  const std::vector<table::ColumnSpec> wanted = {{"x", kNumber}, {"X", kNumber}, {"y", kNumber}};
  EXPECT_TRUE(Fails([&] { MatchColumns(Read("X,z\n1,2\n"), wanted); }, ErrorCode::kBadInput,
                    R"(2 columns that the model needs: "x", "y")"));
  EXPECT_TRUE(Fails([&] { MatchColumns(Read("x,X,y\n1,2,low\n1,2,high\n"), wanted, 40); },
                    ErrorCode::kBadInput, R"(Row 41, column "y": "low")"));
}

TEST(Scaler, MinMaxIsUnclippedAndStandardHasUnitDeviation) {
  EXPECT_THAT(Scaled("min-max", {2, 4, 6}, {2, 5, 10}), ElementsAre(0, 0.75, 2));
  EXPECT_THAT(Scaled("standard", {1, 1, 5, 5}, {1, 3, 7}), ElementsAre(-1, 0, 2));
  for (const char* scaling : {"min-max", "standard", "quantile"}) {
    EXPECT_THAT(Scaled(scaling, {0.1F, 0.1F, 0.1F}, {0.1F, 8}), Each(0)) << scaling;
  }
}

TEST(Scaler, UnitRowsLeavesLevelsAndZeroRowsAlone) {
  Matrix<float> rows(0, 3);
  rows.AppendRow(std::array{3.0F, 4.0F, 2.0F});
  rows.AppendRow(std::array{0.0F, 0.0F, 1.0F});
  Scaler("unit-rows", rows, 2, Harness()).Apply(rows, Harness());
  EXPECT_THAT(rows.Values(), Pointwise(FloatNear(1e-7F), {0.6F, 0.8F, 2.0F, 0.0F, 0.0F, 1.0F}));
}

TEST(Scaler, QuantilesOfAHeavyTailAreEvenAndCanBeUndone) {
  std::vector<float> values;
  std::vector<float> ranks;
  for (int index = 0; index < 5000; ++index) {
    ranks.push_back(static_cast<float>(index) / 4999);
    values.push_back(std::exp(20 * ranks.back()));
  }
  // Knots are 1/63 apart, and lines between them cut the corners.
  const std::vector<float> scaled = Scaled("quantile", values, values);
  EXPECT_THAT(scaled, Pointwise(FloatNear(0.005F), ranks));
  EXPECT_TRUE(std::ranges::is_sorted(scaled));
  EXPECT_THAT(Scaled("quantile", values, {-5, 1e14F}), ElementsAre(0, 1));

  float value = scaled[3000];
  Scaler("quantile", OneColumn(values), 1, Harness()).Restore({&value, 1});
  EXPECT_NEAR(value / values[3000], 1, 1e-4);
}

TEST(Scaler, QuantilesKeepAValueThatIsRareAmongZeros) {
  std::vector<float> values(20'000);
  values[123] = 7;
  EXPECT_THAT(Scaled("quantile", values, {0, 7}), ElementsAre(0, 1));
}

TEST(Folds, ShareOutEveryClassEvenly) {
  for (uint64_t seed = 0; seed < 20; ++seed) {
    const table::Dataset dataset = MakeUp({.counts = {103, 25, 7}, .seed = seed});
    const std::vector<uint32_t> folds = AssignFolds(dataset.labels, 3, {}, 10, Random(seed));
    for (uint32_t fold = 0; fold < 10; ++fold) {
      const auto counts = CountClasses(Gather(dataset.labels, SplitAt(folds, fold).test), 3);
      EXPECT_NEAR(counts[0], 10.3, 0.99);
      EXPECT_NEAR(counts[1], 2.5, 0.99);
      EXPECT_LE(counts[2], 1U);
    }
  }
}

TEST(Folds, KeepGroupsWholeAndStillSpreadTheRareClass) {
  for (uint64_t seed = 0; seed < 20; ++seed) {
    const table::Dataset dataset = MakeUp({.counts = {380, 20}, .seed = seed});
    Random random(seed);
    std::vector<uint32_t> groups(400);
    for (uint32_t& group : groups) group = random.Below(60);
    const std::vector<uint32_t> folds = AssignFolds(dataset.labels, 2, groups, 5, random);
    std::map<uint32_t, uint32_t> fold_of;
    for (size_t row = 0; row < 400; ++row) {
      EXPECT_EQ(fold_of.emplace(groups[row], folds[row]).first->second, folds[row]);
    }
    for (uint32_t fold = 0; fold < 5; ++fold) {
      const auto counts = CountClasses(Gather(dataset.labels, SplitAt(folds, fold).test), 2);
      EXPECT_NEAR(counts[0], 76, 25);
      EXPECT_NEAR(counts[1], 4, 2);
    }
  }
}

table::Dataset Unlabelled(std::string_view text) {
  table::Dataset dataset;
  dataset.features = Read(text);
  dataset.labels.resize(dataset.features.Rows());
  dataset.labelled = Sequence(dataset.labels.size());
  return dataset;
}

TEST(Repeats, JoinTheGroupsOfEqualRows) {
  table::Dataset dataset = Unlabelled("x,y\n0,a\n2,b\n-0,a\n?,c\n?,c\n3,d\n4,e\n");
  dataset.groups = {0, 1, 2, 3, 4, 2, 5};
  EXPECT_EQ(GroupRepeats(dataset), 2U);
  EXPECT_THAT(TakeGroups(dataset.groups, dataset.labelled), ElementsAre(0, 1, 0, 2, 2, 0, 3));
}

TEST(Repeats, AreSeparateCasesWhereRowsCannotHelpRepeating) {
  table::Dataset dataset = Unlabelled("x,y\n0,a\n0,b\n1,a\n1,b\n0,a\n0,b\n1,a\n1,b\n");
  EXPECT_EQ(GroupRepeats(dataset), 0U);
  EXPECT_TRUE(dataset.groups.empty());
  EXPECT_THAT(dataset.warnings, ElementsAre(Says("group column")));
}

TEST(Stored, ArraysAreStandardBase64AndLoadBitForBit) {
  EXPECT_EQ(SaveArray(std::string_view("fooba")), "Zm9vYmE=");  // From RFC 4648.
  const std::vector<double> values = {0.1, -1e-310, 1.7e308};
  EXPECT_EQ(LoadArray<double>(SaveArray(values), 3), values);
}

TEST(Stored, RefusesWhatDoesNotFit) {
  const auto refused = [](const std::function<void()>& load) {
    return Fails(load, ErrorCode::kBadInput, "damaged");
  };
  EXPECT_TRUE(refused([] { LoadArray<float>(SaveArray(std::array{1.0F}), 2); }));
  EXPECT_TRUE(refused([] { LoadArray<float>(SaveArray(std::array{std::nanf("")})); }));
  EXPECT_TRUE(refused([] { LoadArray<uint8_t>("ab!d"); }));
  EXPECT_TRUE(refused([] { LoadMatrix<float>(SaveArray(std::array{1.0F, 2.0F, 3.0F}), 2); }));
  EXPECT_TRUE(refused([] { LoadIndices(SaveArray(std::array{1U, 3U}), 3); }));
}

}  // namespace
}  // namespace credence::learn
