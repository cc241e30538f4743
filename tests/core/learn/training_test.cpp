// The steps from a learner's scores to answers, and their explanations.
#include <array>
#include <numeric>

#include "core/base/indices.h"
#include "core/learn/apply/cell_map.h"
#include "core/learn/apply/explanation.h"
#include "core/numeric/logistic.h"
#include "core/table/view.h"
#include "tests/core/learn/made_up.h"

namespace credence::learn {
namespace {

using testing::DoubleNear;
using testing::ElementsAre;
using testing::Optional;
using By = ThresholdRule::By;

// Margins whose true log odds are `slope` x margin - 2.
struct Margins {
  Matrix<float> scores = {0, 2};
  std::vector<uint32_t> labels;

  Margins(size_t rows, double slope) {
    Random random(rows);
    for (size_t row = 0; row < rows; ++row) Add(random.Normal(), slope, random);
  }

  void Add(double margin, double slope, Random& random) {
    scores.AppendRow(std::array{0.0F, static_cast<float>(margin)});
    labels.push_back(random.Uniform() < numeric::Sigmoid(slope * margin - 2) ? 1 : 0);
  }

  [[nodiscard]] double Calibrated(float margin) const {
    Matrix<float> row(1, 2);
    row(0, 1) = margin;
    return Calibration(ScoreKind::kMargin, scores, labels).Probabilities(row)(0, 1);
  }
};

TEST(Calibration, RecoversTheTrueProbabilitiesDespiteWildScores) {
  Margins margins(20'000, 1.5);
  Random random(1);
  for (const double wild : {1e9, -1e9, 1e12}) margins.Add(wild, -1, random);
  for (const float margin : {-1.0F, 0.0F, 1.0F, 2.0F}) {
    // Sampling error is about 0.01, and asinh bends the line a little.
    EXPECT_NEAR(margins.Calibrated(margin), numeric::Sigmoid(1.5 * margin - 2), 0.04);
  }
}

TEST(Calibration, GivesTheBaseRateInOrderWhereScoresTellNothingOrMislead) {
  for (const double slope : {0.0, -0.3}) {
    const Margins margins(3000, slope);
    EXPECT_NEAR(margins.Calibrated(2), 0.12, 0.025);
    EXPECT_GT(margins.Calibrated(2), margins.Calibrated(1));
  }
}

TEST(Threshold, FollowsEachRule) {
  const std::vector<numeric::RocPoint> curve =
      numeric::RocCurve(std::array{0.9, 0.8, 0.7, 0.6, 0.4, 0.3, 0.2, 0.1},
                        std::array<uint8_t, 8>{1, 0, 1, 1, 0, 0, 1, 0});
  EXPECT_DOUBLE_EQ(ChooseThreshold(curve, {By::kFScore}), 0.5);
  EXPECT_DOUBLE_EQ(ChooseThreshold(curve, {By::kFalseAlarms, 0}), 0.85);
  EXPECT_DOUBLE_EQ(ChooseThreshold(curve, {By::kFalseAlarms, 0.25}), 0.5);
  EXPECT_DOUBLE_EQ(ChooseThreshold(curve, {By::kCost, 3}), 0.15);
  EXPECT_DOUBLE_EQ(ChooseThreshold(curve, {By::kCost, 0.2}), 0.85);
}

TEST(Threshold, CanExcludeAProbabilityOfOne) {
  const std::vector<numeric::RocPoint> curve =
      numeric::RocCurve(std::array{1.0, 1.0}, std::array<uint8_t, 2>{1, 0});
  EXPECT_GT(ChooseThreshold(curve, {By::kFalseAlarms, 0}), 1);
}

TEST(Threshold, ByDefaultHelpsTheRareClassWhicheverIsPositive) {
  Matrix<double> probabilities(0, 2);
  for (const double p : {0.1, 0.1, 0.1, 0.2, 0.4, 0.4})
    probabilities.AppendRow(std::array{1 - p, p});
  const std::vector<uint32_t> skewed = {0, 0, 0, 0, 1, 1};
  EXPECT_THAT(DefaultThreshold(probabilities, skewed, 1), Optional(DoubleNear(0.3, 1e-12)));
  EXPECT_THAT(DefaultThreshold(probabilities, skewed, 0), Optional(DoubleNear(0.7, 1e-12)));
  EXPECT_THAT(DefaultThreshold(probabilities, std::array{0U, 0U, 0U, 1U, 1U, 1U}, 1),
              Optional(0.5));
}

TEST(Threshold, AmongManyClassesIsKeptOnlyIfItGainsMoreThanItCosts) {
  const std::vector<uint32_t> labels = {0, 0, 0, 0, 1, 1, 1, 1, 2};
  const auto threshold = [&](double of_rare_row) {
    Matrix<double> probabilities(0, 3);
    for (const uint32_t label : labels) {
      const double p = label == 2 ? of_rare_row : 0.1;
      probabilities.AppendRow(label == 0 ? std::array{0.8 - p, 0.2, p}
                                         : std::array{0.2, 0.8 - p, p});
    }
    return DefaultThreshold(probabilities, labels, 2);
  };
  EXPECT_THAT(threshold(0.3), Optional(DoubleNear(0.2, 1e-12)));
  EXPECT_EQ(threshold(0.1), std::nullopt);
}

TEST(Threshold, DecidesForThePositiveClassOrTheLikeliestOther) {
  Matrix<double> probabilities(0, 3);
  probabilities.AppendRow(std::array{0.2, 0.3, 0.5});
  probabilities.AppendRow(std::array{0.5, 0.3, 0.2});
  EXPECT_THAT(Decide(probabilities, 0, std::nullopt), ElementsAre(2, 0));
  EXPECT_THAT(Decide(probabilities, 0, 0.2), ElementsAre(0, 0));
  EXPECT_THAT(Decide(probabilities, 0, 0.6), ElementsAre(2, 1));
}

double MeanProbability(const Pipeline& pipeline, const table::Table& table) {
  const Matrix<double> probabilities = PredictAll(pipeline, table).probabilities;
  double sum = 0;
  for (size_t row = 0; row < table.Rows(); ++row) sum += probabilities(row, 1);
  return sum / static_cast<double>(table.Rows());
}

TEST(Training, CalibratesAtTheNaturalSharesAfterBalancing) {
  const table::Dataset dataset = MakeUp({.counts = {540, 60}, .gap = 1});
  const table::Table test = MakeUp({.counts = {540, 60}, .gap = 1, .seed = 2}).features;
  Recipe sampled = RecipeOf(Memoriser(), {{"balance", 1.0}, {"k", 5.0}});
  Recipe contained = RecipeOf(Memoriser(), {{"k", 5.0}});
  contained.containers = 0;
  for (const Recipe& recipe : {sampled, contained}) {
    const Pipeline pipeline = TrainOnAll(dataset, recipe);
    EXPECT_THAT(CountClasses(pipeline.model->MemoryCells().labels, 2), ElementsAre(60, 60));
    EXPECT_NEAR(MeanProbability(pipeline, test), 0.1, 0.03);
  }
}

TEST(Training, SelectionAmongNoiseLeavesTheProbabilitiesModest) {
  const MadeUp shape = {.counts = {30, 30}, .telling = 0, .noise = 150};
  Recipe recipe = RecipeOf(Memoriser(), {{"k", 7.0}});
  recipe.select = select::SelectOptions{};
  const table::Dataset dataset = MakeUp(shape);
  const Predictions predictions = PredictAll(TrainOnAll(dataset, recipe), dataset.features);
  EXPECT_LT(std::ranges::max(predictions.probabilities.Values()), 0.8);
}

TEST(Training, IgnoresRowsOutsideTheTrainingRows) {
  Recipe recipe = RecipeOf(Memoriser(), {{"balance", 1.0}});
  recipe.select = select::SelectOptions{.method = select::SelectMethod::kTppFca};
  recipe.containers = 15;
  recipe.search = {{"k", {1.0, 3.0}}};
  const table::Dataset dataset = MakeUp({.gap = 1, .missing = 0.1});

  // The same first 60 rows, then other values and labels.
  table::Dataset changed = dataset;
  std::vector<uint32_t> sources = Sequence(90);
  std::fill(sources.begin() + 60, sources.end(), 0);
  changed.features = TakeRows(dataset.features, sources);
  std::fill(changed.labels.begin() + 60, changed.labels.end(), 1);

  const auto fit = [&](const table::Dataset& on) {
    return Train(on, Sequence(60), recipe, Random(1), Harness()).pipeline;
  };
  EXPECT_EQ(fit(dataset).threshold, fit(changed).threshold);
  EXPECT_EQ(PredictAll(fit(dataset), dataset.features).probabilities,
            PredictAll(fit(changed), dataset.features).probabilities);
}

TEST(Training, SearchPrefersTheBetterValueAndRefusesABadOne) {
  Recipe recipe = RecipeOf(Memoriser());
  recipe.search = {{"k", {1.0, std::string("15")}}};
  const table::Dataset dataset = MakeUp({.counts = {150, 150}, .gap = 0.8});
  EXPECT_EQ(TrainOnAll(dataset, recipe).settings.at("k"), ParameterValue(15.0));
  recipe.search["k"].emplace_back(0.0);
  EXPECT_TRUE(Fails([&] { Candidates(recipe); }, ErrorCode::kBadOption, "k must be"));
}

TEST(Training, ThePaperPresetNeitherCalibratesNorMovesTheThreshold) {
  Recipe recipe = RecipeOf(Memoriser(), {}, Preset::kPaper);
  const table::Dataset dataset = MakeUp({.gap = 0});
  const Pipeline pipeline = TrainOnAll(dataset, recipe);
  EXPECT_FALSE(pipeline.calibrated);
  EXPECT_EQ(PredictAll(pipeline, dataset.features).answers, dataset.labels);
  recipe.threshold = {By::kFalseAlarms, 0.1};
  EXPECT_TRUE(Fails([&] { TrainOnAll(dataset, recipe); }, ErrorCode::kBadOption, "calibrate"));
}

TEST(Explanation, EffectsAddUpAndFavourTheTellingFeature) {
  const table::Dataset dataset =
      MakeUp({.counts = {200, 60}, .telling = 1, .noise = 2, .nominal = 0});
  const Pipeline pipeline = TrainOnAll(dataset, RecipeOf(Memoriser(), {{"k", 9.0}}));
  const std::vector<double>& x = dataset.features[0].numbers;
  const auto row = static_cast<uint32_t>(std::ranges::max_element(x) - x.begin());
  const Explanation why = Explain(pipeline, dataset.features, row, Harness());
  EXPECT_NEAR(std::accumulate(why.effects.begin(), why.effects.end(), why.typical_probability),
              why.probability, 1e-12);
  EXPECT_GT(why.effects[0], 3 * (std::abs(why.effects[1]) + std::abs(why.effects[2])));

  // The nearest cell is the row itself, in its own units.
  EXPECT_EQ(why.cell_distances[0], 0);
  EXPECT_NEAR(why.cells[0].numbers[0], x[row], 1e-4);
  EXPECT_EQ(why.cell_labels[0], 1U);
}

TEST(CellMap, PutsCellsOnTheirRowsAndSpreadsClassesAlongTheFirstAxis) {
  const table::Dataset dataset =
      MakeUp({.counts = {50, 50}, .telling = 20, .nominal = 1, .gap = 6});
  const CellMap map = MapCells(TrainOnAll(dataset, RecipeOf(Memoriser())), dataset.features,
                               dataset.labels, Harness());
  EXPECT_EQ(map.cells.x, map.rows.x);
  EXPECT_EQ(map.cells.y, map.rows.y);
  for (size_t row = 1; row < 100; ++row) {
    EXPECT_EQ(map.rows.x[row] * map.rows.x[0] > 0, map.rows.labels[row] == map.rows.labels[0]);
  }
}

TEST(Scoring, NumbersRowsAcrossBatchesAndKeepsClashingNamesApart) {
  const table::Dataset dataset = MakeUp({});
  Scoring scoring(std::make_shared<Pipeline>(TrainOnAll(dataset, RecipeOf(Memoriser()))), {"row"});
  table::Table batch = dataset.features;
  batch.Add(table::NumberColumn("row", std::vector(90, 7.0)));
  scoring.Score(batch, Harness());
  const table::Table second = scoring.Score(batch, Harness());
  EXPECT_THAT(table::NamesOf(second), ElementsAre("row", "predicted", "p_k0", "p_k1", "input_row"));
  EXPECT_EQ(second[0].numbers[0], 91);
  EXPECT_EQ(scoring.Answers()[0] + scoring.Answers()[1], 180U);
}

}  // namespace
}  // namespace credence::learn
