#include "core/evaluate/evaluation.h"

#include <map>

#include "core/base/indices.h"
#include "core/evaluate/importance.h"
#include "core/evaluate/tested_rows.h"
#include "core/learn/registry.h"
#include "core/table/reader.h"
#include "core/table/view.h"
#include "tests/core/learn/made_up.h"

namespace credence::evaluate {
namespace {

using testing::ElementsAre;

Entrant Enter(const learn::Learner& learner, const Values& set = {}) {
  return {std::string(learner.method.id), "", RecipeOf(learner, set)};
}

Evaluation CrossValidate(table::Dataset dataset,
                         std::vector<Entrant> entrants = {Enter(learn::Memoriser())},
                         size_t threads = 1, uint32_t folds = 4) {
  return Evaluate(CrossValidation(std::move(dataset), folds, Random(1)), std::move(entrants), 1,
                  Harness(threads));
}

// Three copies of each of 100 rows whose labels mean nothing.
table::Dataset Copies() {
  table::Dataset dataset = learn::MakeUp({.counts = {50, 50}, .gap = 0});
  std::vector<uint32_t> sources = Sequence(300);
  for (uint32_t& source : sources) source %= 100;
  dataset.features = table::TakeRows(dataset.features, sources);
  dataset.labels = Gather(dataset.labels, sources);
  dataset.labelled = Sequence(300);
  return dataset;
}

TEST(Evaluation, RepeatedRowsCannotBeMemorised) {
  const Evaluation evaluation = CrossValidate(Copies());
  EXPECT_EQ(evaluation.design.repeats, 200U);
  EXPECT_NEAR(evaluation.results[0].auc.value, 0.5, 0.15);
  EXPECT_FALSE(evaluation.results[0].beats_chance);
  // Nor can they flatter the calibration.
  EXPECT_LT(evaluation.results[0].errors.brier, 0.28);
}

TEST(Evaluation, AGroupColumnHoldsNearCopiesTogether) {
  table::Dataset dataset = Copies();
  std::vector<double> jitter(300);
  jitter[0] = 1;
  for (size_t row = 1; row < 300; ++row) jitter[row] = 1e-6 * static_cast<double>(row);
  dataset.features.Add(table::NumberColumn("jitter", jitter));
  const std::vector<Entrant> entrants = {
      Enter(learn::Memoriser(), {{"scaling", std::string("none")}})};
  EXPECT_GT(CrossValidate(dataset, entrants).results[0].auc.value, 0.9);
  for (uint32_t row = 0; row < 300; ++row) dataset.groups.push_back(row % 100);
  EXPECT_NEAR(CrossValidate(dataset, entrants).results[0].auc.value, 0.5, 0.15);
}

// Many columns and few rows, where selecting or tuning on tested rows would score far above 0.5.
TEST(Evaluation, ShuffledLabelsScoreNearChanceAfterEveryStep) {
  Entrant entrant = Enter(learn::Memoriser());
  entrant.recipe.search = {{"k", {1.0, 5.0}}};
  entrant.recipe.containers = 15;
  std::map<std::string, double> means;
  constexpr int kRuns = 4;
  for (uint64_t seed = 1; seed <= kRuns; ++seed) {
    table::Dataset dataset = learn::MakeUp({.counts = {50, 30}, .noise = 40, .seed = seed});
    ShuffleLabels(dataset, Random(seed));
    for (const Result& result : CrossValidate(dataset, WithVariants({entrant}), 1, 3).results) {
      means[result.entrant.name] += result.auc.value / kRuns;
    }
  }
  EXPECT_EQ(means.size(), 6U);
  // The mean's standard deviation is about 0.04.
  for (const auto& [name, mean] : means) EXPECT_NEAR(mean, 0.5, 0.11) << name;
}

TEST(Evaluation, ShuffledLabelsScoreNearChanceWithEveryLearner) {
  table::Dataset dataset = learn::MakeUp({.counts = {120, 80}});
  ShuffleLabels(dataset, Random(1));
  std::vector<Entrant> entrants;
  for (const learn::Learner& learner : learn::Learners()) entrants.push_back(Enter(learner));
  // One AUC's standard deviation is about 0.05.
  for (const Result& result : CrossValidate(dataset, entrants, 2, 2).results) {
    EXPECT_NEAR(result.auc.value, 0.5, 0.14) << result.entrant.name;
  }
}

TEST(Evaluation, AResultDependsOnNeitherThreadsNorOtherEntrants) {
  const table::Dataset dataset = learn::MakeUp({.gap = 1});
  const Evaluation alone = CrossValidate(dataset);
  const Evaluation beside = CrossValidate(
      dataset, {Enter(learn::Memoriser(), {{"k", 9.0}}), Enter(learn::Memoriser())}, 3);
  EXPECT_EQ(alone.results[0].predictions.probabilities,
            beside.results[1].predictions.probabilities);
  EXPECT_EQ(beside.best, 0U);
  EXPECT_EQ(beside.comparisons.size(), 3U);
}

TEST(Evaluation, TheBaselineAnswersWithTheCommonestClass) {
  const Result baseline = CrossValidate(learn::MakeUp({.counts = {81, 9}})).results.back();
  EXPECT_EQ(baseline.entrant.title, "Always k0");
  EXPECT_DOUBLE_EQ(baseline.decisions.accuracy, 0.9);
  EXPECT_EQ(baseline.auc.value, 0.5);
  EXPECT_DOUBLE_EQ(baseline.average_precision.value, 0.1);
  EXPECT_NEAR(baseline.errors.brier, 0.09, 1e-12);
  EXPECT_EQ(baseline.relative_absolute_error, 1);
}

TEST(Evaluation, AClassOfOneRowIsReportedOrRefused) {
  const Evaluation evaluation = CrossValidate(learn::MakeUp({.counts = {30, 1, 30}}));
  EXPECT_THAT(evaluation.warnings, ElementsAre(Says(R"(too few rows of class "k1")")));
  EXPECT_EQ(evaluation.results[0].decisions.per_class[1].recall, 0);
  EXPECT_GT(evaluation.results[0].decisions.accuracy, 0.9);
  EXPECT_TRUE(Fails([] { CrossValidate(learn::MakeUp({.counts = {30, 1}})); }, ErrorCode::kBadInput,
                    "one row"));
}

TEST(Design, HasNoMoreFoldsThanGroups) {
  table::Dataset dataset = learn::MakeUp({});
  for (uint32_t row = 0; row < 90; ++row) dataset.groups.push_back(row % 3);
  const Design design = CrossValidation(dataset, 10, Random(1));
  EXPECT_EQ(design.folds, 3U);
  EXPECT_THAT(design.dataset.warnings, ElementsAre(Says("3 folds")));
}

TEST(Design, ASplitKeepsTheClassShares) {
  const Design design = RandomSplit(learn::MakeUp({.counts = {80, 20}}), 0.75, Random(1));
  EXPECT_THAT(learn::CountClasses(design.labels, 2), ElementsAre(20, 5));
  EXPECT_EQ(design.TrainingRows(0).size(), 75U);
}

TEST(Design, ATestTableIsMatchedByName) {
  const table::Dataset dataset = learn::MakeUp({.telling = 1, .noise = 0, .nominal = 1});
  const std::string seen = Format("{},{},{}", dataset.classes[dataset.labels[0]],
                                  dataset.features[1].Spell(0), dataset.features[0].Spell(0));
  const table::Table test =
      table::ReadTable("class,c0,x0\nK1,k1,4\nk0,k0,-1\nk9,k0,0\n?,k0,0\n" + seen, {}, Harness())
          .table;
  const Evaluation evaluation =
      Evaluate(TestTable(dataset, test), {Enter(learn::Memoriser())}, 1, Harness());
  EXPECT_THAT(evaluation.design.rows, ElementsAre(0, 1, 4));
  EXPECT_EQ(evaluation.results[0].decisions.accuracy, 1);
  EXPECT_THAT(evaluation.warnings,
              ElementsAre(Says(R"("k9")"), Says("1 of the 3 test rows are also")));
}

TEST(TestedRows, AreThoseThatTheConfusionMatrixCounts) {
  const Evaluation evaluation = CrossValidate(learn::MakeUp({.gap = 1}));
  const Matrix<uint32_t>& confusion = evaluation.results[0].decisions.confusion;
  const auto rows = [&](const RowFilter& filter) {
    return TestedRows(evaluation, filter, Harness());
  };
  EXPECT_EQ(rows({.results = {0}, .actual = 0, .predicted = 1}).Rows(), confusion(0, 1));
  const table::Table wrong = rows({.results = {0}, .misjudged = true, .features = true});
  EXPECT_EQ(wrong.Rows(), confusion(0, 1) + confusion(1, 0));
  EXPECT_THAT(table::NamesOf(wrong), ElementsAre("row", "fold", "model", "actual", "predicted",
                                                 "p_k0", "p_k1", "x0", "x1", "n0"));
  EXPECT_EQ(wrong[7].numbers[0],
            evaluation.design.features[0].numbers[static_cast<size_t>(wrong[0].numbers[0]) - 1]);
  const learn::ThresholdRule everything = {learn::ThresholdRule::By::kValue, 0};
  EXPECT_EQ(rows({.results = {0}, .rule = everything, .misjudged = true}).Rows(), 60U);
}

TEST(Importance, SinglesOutTheTellingFeature) {
  const Evaluation evaluation = CrossValidate(learn::MakeUp({.telling = 1, .noise = 2}),
                                              {Enter(learn::Memoriser(), {{"k", 5.0}})});
  const auto importances =
      PermutationImportance(evaluation, evaluation.results[0].entrant.recipe, Harness(2));
  EXPECT_EQ(importances[0].feature, "x0");
  EXPECT_NEAR(importances[0].drop, 0.45, 0.12);
  EXPECT_NEAR(importances[1].drop, 0, 0.04);
}

}  // namespace
}  // namespace credence::evaluate
