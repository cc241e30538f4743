#include "core/select/select.h"

#include "core/select/balance.h"
#include "tests/core/select/examples.h"

namespace credence::select {
namespace {

using testing::ElementsAre;

std::vector<uint32_t> Selected(const table::Dataset& dataset, const SelectOptions& options) {
  return SelectFeatures(dataset, dataset.labelled, options, Harness());
}

TEST(Select, FindsThePlantedFeaturesAtAnyScale) {
  for (uint64_t seed = 1; seed <= 3; ++seed) {
    const table::Dataset dataset = Planted(2, seed);
    EXPECT_THAT(Selected(dataset, {}), ElementsAre(1, 3, 4));
    EXPECT_THAT(Selected(dataset, {.count = 1, .pursue = true, .seed = seed}), ElementsAre(1));
    EXPECT_THAT(Selected(dataset, {.method = SelectMethod::kTppFca}),
                testing::AllOf(testing::Contains(1), testing::IsSubsetOf({1, 3, 4})));
    EXPECT_EQ(Selected(dataset, {.method = SelectMethod::kTppFca, .count = 5}).size(), 5);
  }
}

TEST(Select, LooksOnlyAtItsRows) {
  table::Dataset dataset = Planted(2, 1);
  const std::vector<uint32_t> rows(dataset.labelled.begin(), dataset.labelled.begin() + 300);
  const SelectOptions options = {.method = SelectMethod::kTppFca};
  const FeatureSelection before = Select(dataset, rows, options, Harness());
  for (uint32_t row = 300; row < 600; ++row) dataset.labels[row] ^= 1;
  const FeatureSelection after = Select(dataset, rows, options, Harness());
  EXPECT_EQ(after.scores, before.scores);
  EXPECT_EQ(after.selected, before.selected);
}

TEST(Select, KeepsAFeatureWhereNothingVaries) {
  const table::Dataset dataset = Planted(2, 1);
  for (const bool pursue : {false, true}) {
    const SelectOptions options = {.method = SelectMethod::kTppFca, .pursue = pursue};
    EXPECT_EQ(SelectFeatures(dataset, std::vector<uint32_t>{7}, options, Harness()).size(), 1);
  }
}

TEST(Select, RanksAcrossFolds) {
  const table::Dataset dataset = Planted(2, 1);
  std::vector<uint32_t> fold_of = dataset.labelled;
  for (uint32_t& fold : fold_of) fold = fold % 2 == 0 ? 0 : 2 + fold % 3;  // Fold 1 is empty.
  const std::vector<FoldRanks> ranks = RankAcrossFolds(dataset, fold_of, {}, Harness(2));
  EXPECT_THAT(ranks[1].ranks, ElementsAre(1, 1, 1, 1));
  EXPECT_EQ(ranks[1].mean, 1);
  EXPECT_EQ(ranks[1].selected, 4);
}

TEST(Select, OnPublicData) {
  if (!HasData()) GTEST_SKIP() << "CREDENCE_DATA is not set";
  const table::Dataset iris = DatasetOf(ReadData("tabular/iris.arff"));
  const table::Dataset pima = DatasetOf(ReadData("tabular/diabetes.arff"));
  EXPECT_THAT(Selected(iris, {.count = 4}), ElementsAre(3, 2, 1, 0));
  EXPECT_THAT(Selected(pima, {.count = 5}), ElementsAre(1, 5, 0, 6, 2));
  EXPECT_THAT(Selected(iris, {.method = SelectMethod::kTppFca, .survivors = 4}),
              testing::UnorderedElementsAre(2, 3));
  EXPECT_THAT(Selected(pima, {.method = SelectMethod::kTppFca}), ElementsAre(1));
}

TEST(Balance, TakesEquallyManyAndTheSurestFirst) {
  std::string text = "x,score,sure,class\n";
  for (int row = 0; row < 50; ++row) {
    text +=
        Format("{},{},{},{}\n", row % 7, row / 50.0, row % 10 / 10.0, row < 38 ? "ham" : "spam");
  }
  const table::Table table = TableOf(text);
  const table::Dataset dataset = table::MakeDataset(table, {}, Harness());
  const auto balance = [&](const BalanceOptions& options, uint64_t seed = 1) {
    return BalanceRows(dataset, dataset.labelled, options, Random(seed));
  };
  EXPECT_THAT(balance({.per_class = 2, .confidence = &table[1]}), ElementsAre(0, 1, 48, 49));
  EXPECT_THAT(balance({.per_class = 3, .confidence = &table[2]}),
              testing::IsSupersetOf({9, 19, 29, 39, 49}));
  EXPECT_EQ(balance({}).size(), 24);
  EXPECT_EQ(balance({}), balance({.per_class = 0}));
  EXPECT_NE(balance({}), balance({}, 2));
  EXPECT_TRUE(Fails([&] { balance({.confidence = &table[3]}); }, ErrorCode::kBadOption));
}

}  // namespace
}  // namespace credence::select
