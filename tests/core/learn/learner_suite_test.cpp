// What every learner in the registry must do, with its pipeline around it.
#include <algorithm>
#include <cmath>
#include <numeric>

#include "core/base/indices.h"
#include "core/learn/registry.h"
#include "core/learn/save/model_file.h"
#include "core/learn/train/repeats.h"
#include "core/table/view.h"
#include "tests/core/learn/made_up.h"

namespace credence::learn {
namespace {

class EveryLearner : public testing::TestWithParam<size_t> {
 protected:
  static const Learner& Tested() { return Learners()[GetParam()]; }

  static Pipeline Fitted(const table::Dataset& dataset, Preset preset = Preset::kDefault,
                         size_t threads = 1) {
    return TrainOnAll(dataset, RecipeOf(Tested(), {}, preset), threads);
  }

  // Also checks that the probabilities are such.
  static Predictions Predicted(const Pipeline& pipeline, const table::Table& table) {
    Predictions predictions = PredictAll(pipeline, table);
    for (size_t row = 0; row < table.Rows(); ++row) {
      const std::span<const double> probabilities = predictions.probabilities.Row(row);
      // Shares are floats.
      EXPECT_NEAR(std::accumulate(probabilities.begin(), probabilities.end(), 0.0), 1, 1e-5);
      EXPECT_GE(std::ranges::min(probabilities), 0);
    }
    return predictions;
  }

  // The share of new rows of this shape that a model of it gets right.
  static double Accuracy(MadeUp shape) {
    const Pipeline pipeline = Fitted(MakeUp(shape));
    ++shape.seed;
    const table::Dataset test = MakeUp(shape);
    const std::vector<uint32_t> answers = Predicted(pipeline, test.features).answers;
    double right = 0;
    for (size_t row = 0; row < answers.size(); ++row) right += answers[row] == test.labels[row];
    return right / static_cast<double>(answers.size());
  }

  static void Survives(const table::Dataset& dataset) {
    for (const Preset preset : {Preset::kDefault, Preset::kPaper}) {
      const Pipeline pipeline = Fitted(dataset, preset);
      EXPECT_EQ(Predicted(pipeline, dataset.features).probabilities,
                PredictAll(LoadModel(SaveModel(pipeline)), dataset.features).probabilities);
    }
  }
};

MadeUp Mixed() { return {.counts = {24, 20, 16}, .nominal = 2, .missing = 0.05}; }

TEST_P(EveryLearner, SeparatesTwoClasses) { EXPECT_GT(Accuracy({}), 0.88); }

TEST_P(EveryLearner, LearnsManyClassesFromMixedColumnsWithGaps) {
  EXPECT_GT(Accuracy(Mixed()), 0.75);
}

TEST_P(EveryLearner, LearnsFromNominalColumnsAlone) {
  EXPECT_GT(Accuracy({.counts = {30, 30}, .telling = 0, .noise = 0, .nominal = 8}), 0.85);
}

TEST_P(EveryLearner, FindsARareClassAndBeatsTheBaseRatesBrierScore) {
  const Pipeline pipeline = Fitted(MakeUp({.counts = {228, 12}, .gap = 2}));
  const table::Dataset test = MakeUp({.counts = {570, 30}, .gap = 2, .seed = 2});
  const Predictions predictions = Predicted(pipeline, test.features);
  double squared_error = 0;
  int found = 0;
  for (size_t row = 0; row < test.labels.size(); ++row) {
    squared_error += std::pow(predictions.probabilities(row, 1) - test.labels[row], 2);
    found += test.labels[row] == 1 && predictions.answers[row] == 1 ? 1 : 0;
  }
  EXPECT_LT(squared_error / 600, 0.05 * 0.95);
  EXPECT_GE(found, 8);
}

TEST_P(EveryLearner, ClaimsLittleWhenTheLabelsMeanNothing) {
  const Pipeline pipeline = Fitted(MakeUp({.counts = {120, 30}, .gap = 0}));
  const Predictions predictions = Predicted(pipeline, MakeUp({.gap = 0, .seed = 2}).features);
  double excess = 0;  // Over the base rate's Brier score of 0.16, in expectation.
  for (size_t row = 0; row < 90; ++row)
    excess += std::pow(predictions.probabilities(row, 1) - 0.2, 2);
  EXPECT_LT(excess / 90, 0.015);
}

TEST_P(EveryLearner, ScoresTheSameAfterSavingAndLoading) { Survives(MakeUp(Mixed())); }

TEST_P(EveryLearner, GivesTheSameModelOnAnyNumberOfThreads) {
  const table::Dataset dataset = MakeUp(Mixed());
  for (const Preset preset : {Preset::kDefault, Preset::kPaper}) {
    EXPECT_EQ(SaveModel(Fitted(dataset, preset, 1)), SaveModel(Fitted(dataset, preset, 3)));
  }
}

TEST_P(EveryLearner, ScoresARowAloneAsInAnyBatch) {
  const Pipeline pipeline = Fitted(MakeUp(Mixed()));
  MadeUp shape = Mixed();
  shape.counts = {201, 200, 200};
  const table::Table table = MakeUp(shape).features;
  const Predictions all = PredictAll(pipeline, table, 3);
  for (uint32_t row = 0; row < table.Rows(); row += 25) {
    const Predictions alone = pipeline.Predict(table, {&row, 1}, Harness());
    EXPECT_TRUE(std::ranges::equal(alone.probabilities.Row(0), all.probabilities.Row(row))) << row;
  }
}

TEST_P(EveryLearner, CanBeCancelledAndRunAgain) {
  const table::Dataset dataset = MakeUp({});
  Harness harness;
  harness.CancelAt(0.1);
  const auto train = [&] {
    return Train(dataset, dataset.labelled, RecipeOf(Tested()), Random(1), harness);
  };
  EXPECT_TRUE(
      Fails([&] { PredictAll(train().pipeline, dataset.features); }, ErrorCode::kCancelled));
  harness.Resume();
  EXPECT_EQ(SaveModel(train().pipeline), SaveModel(Fitted(dataset)));
}

TEST_P(EveryLearner, SurvivesAHandfulOfRows) {
  Survives(MakeUp({.counts = {1, 1}}));
  Survives(MakeUp({.counts = {5, 2, 1}, .nominal = 1}));
}

TEST_P(EveryLearner, SurvivesConstantAndEmptyColumns) {
  table::Dataset dataset = MakeUp({.counts = {12, 8}, .telling = 0, .noise = 0});
  dataset.features.Add(table::NumberColumn("constant", std::vector(20, 7.0)));
  dataset.features.Add(table::NumberColumn("empty", std::vector(20, std::nan(""))));
  dataset.features.Add(NamedColumn("blank", std::vector(20, table::kMissingCode), {}));
  Survives(dataset);
}

TEST_P(EveryLearner, SurvivesRowsThatAreCopies) {
  table::Dataset dataset = MakeUp({.counts = {20, 10}});
  std::vector<uint32_t> sources = Sequence(30);
  for (uint32_t& source : sources) source %= 4;
  dataset.features = TakeRows(dataset.features, sources);
  GroupRepeats(dataset);
  Survives(dataset);
}

TEST_P(EveryLearner, SurvivesExtremeValuesAndUnseenCategories) {
  constexpr double kInfinity = std::numeric_limits<double>::infinity();
  table::Dataset dataset = MakeUp({.counts = {12, 8}, .telling = 1, .noise = 0, .nominal = 1});
  std::vector<double> wild = dataset.features[0].numbers;
  std::ranges::copy(std::array{1e308, -1e308, kInfinity, 5e-324}, wild.begin());
  dataset.features.Add(table::NumberColumn("wild", wild));
  Survives(dataset);

  table::Table strange;
  strange.Add(table::NumberColumn("x0", {1e300, -kInfinity}));
  strange.Add(table::NumberColumn("wild", {0, -1e30}));
  strange.Add(
      NamedColumn("c0", std::array{0U, table::kMissingCode}, std::array{std::string("new")}));
  for (const Preset preset : {Preset::kDefault, Preset::kPaper})
    Predicted(Fitted(dataset, preset), strange);
}

TEST_P(EveryLearner, RefusesOneClass) {
  const table::Dataset dataset = MakeUp({});
  std::vector<uint32_t> rows = dataset.labelled;
  std::erase_if(rows, [&](uint32_t row) { return dataset.labels[row] == 1; });
  EXPECT_TRUE(Fails([&] { Train(dataset, rows, RecipeOf(Tested()), Random(1), Harness()); },
                    ErrorCode::kBadInput, "one class"));
}

TEST_P(EveryLearner, RefusesOrSafelyScoresAModelWithAnyOnePartChanged) {
  const table::Dataset dataset = MakeUp({.counts = {8, 7, 6}, .nominal = 1});
  const Pipeline pipeline = Fitted(dataset);
  const Matrix<float> features = pipeline.Prepare(dataset.features, dataset.labelled, Harness());
  const Json saved = pipeline.model->Save();
  const Json leaves = saved.flatten();
  Random random(1);
  int refused = 0;
  for (int trial = 0; trial < 200; ++trial) {
    Json damaged = saved;
    Json& leaf =
        damaged[Json::json_pointer(std::next(leaves.begin(), random.Below(leaves.size())).key())];
    if (leaf.is_string() && !leaf.get<std::string>().empty() && trial % 4 != 0) {
      auto& text = leaf.get_ref<std::string&>();
      const size_t place = random.Below(text.size());
      if (trial % 4 == 1) text.erase(place / 16 * 16, 16);
      if (trial % 4 != 1) text[place] = "AB/f9"[random.Below(5)];
    } else {
      leaf = Json::array({nullptr, -1, 0, 1000, 4e9, "", true})[random.Below(7)];
    }
    try {
      const auto model = Tested().load(damaged, pipeline.encoder.Layout(), 3);
      EXPECT_EQ(model->Score(features, Harness()).Columns(), 3U);
    } catch (const Error&) {
      ++refused;
    } catch (const Json::exception&) {
      ++refused;
    }
  }
  EXPECT_GT(refused, 0);
}

TEST_P(EveryLearner, KeepsItsEvidenceAndCellsConsistent) {
  const table::Dataset dataset = MakeUp(Mixed());
  const Pipeline pipeline = Fitted(dataset);
  const Cells cells = pipeline.model->MemoryCells();
  EXPECT_EQ(cells.features.Rows(), cells.labels.size());
  EXPECT_THAT(cells.labels, testing::Each(testing::Lt(3U)));
  EXPECT_EQ(LoadModel(SaveModel(pipeline)).model->MemoryCells().features, cells.features);

  const Matrix<float> features = pipeline.Prepare(dataset.features, dataset.labelled, Harness());
  const std::optional<WeighedScores> weighed = pipeline.model->Weigh(features, Harness());
  if (!weighed) return;
  EXPECT_EQ(weighed->scores, pipeline.model->Score(features, Harness()));
  for (size_t index = 0; index < weighed->scores.Values().size(); ++index) {
    EXPECT_LE(weighed->belief.Values()[index], weighed->scores.Values()[index] + 1e-6);
    EXPECT_GE(weighed->plausibility.Values()[index], weighed->scores.Values()[index] - 1e-6);
  }
}

INSTANTIATE_TEST_SUITE_P(Registry, EveryLearner, testing::Range<size_t>(0, Learners().size()),
                         [](const testing::TestParamInfo<size_t>& given) {
                           std::string name(Learners()[given.param].method.id);
                           std::ranges::replace(name, '-', '_');
                           return name;
                         });

}  // namespace
}  // namespace credence::learn
