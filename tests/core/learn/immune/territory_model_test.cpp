#include "core/learn/immune/territory_model.h"

#include <cmath>

#include "core/base/json.h"
#include "core/learn/immune/common.h"
#include "core/learn/immune/models.h"
#include "core/learn/save/stored.h"
#include "tests/core/learn/immune/support.h"
#include "tests/core/learn/rings.h"
#include "tests/core/support/harness.h"

namespace credence::learn {
namespace {

using testing::ElementsAre;

Fit FitCells(const Examples& cells, const Examples& examples) {
  const std::vector<Parameter> parameters = WithPipeline({VotesParameter()});
  return FitTerritories({cells.features, cells.labels}, examples,
                        Settings(parameters, Preset::kDefault, {}), Random(1), Harness());
}

// Two classes as the black and white fields of a line, with a nominal column of noise.
Examples Stripes(uint32_t rows, double fields, uint64_t seed) {
  Random random(seed);
  Examples examples = {{1, {3}}, {rows, 2}, {}, 2};
  for (uint32_t row = 0; row < rows; ++row) {
    const double place = random.Uniform(0, fields);
    examples.features(row, 0) = static_cast<float>(place);
    examples.features(row, 1) = static_cast<float>(random.Below(3));
    examples.labels.push_back(static_cast<uint32_t>(place) % 2);
  }
  return examples;
}

// Class 1 has no row, and the cell at 90 no territory.
const Examples kLine = ExamplesOf({{0}, {2}, {20}, {7}, {9}}, {0, 0, 0, 2, 2});
const Examples kCells = ExamplesOf({{90}, {-5}, {12}, {3}}, {0, 0, 0, 2});

TEST(TerritoryModel, MeasuresTheRootMeanSquareDistanceToATerritorysRows) {
  const Fit fit = FitCells(kCells, kLine);
  EXPECT_THAT(fit.model->MemoryCells().features.Values(), ElementsAre(1, 20, 8));
  // The territory at 20 is beyond the class's mean distance, and has no weight.
  const double first = std::sqrt((16 + 4) / 2.0);
  const double last = std::sqrt((9 + 25) / 2.0);
  const Matrix<float> scores = fit.model->Score(Matrix<float>(1, 1, 4), Harness());
  EXPECT_FLOAT_EQ(scores(0, 0), last / (first + last));
  EXPECT_EQ(scores(0, 1), 0);
}

TEST(TerritoryModel, HeldOutScoresAreThoseOfTheSameCellsWithoutTheRowsGroup) {
  const Examples cells = Stripes(16, 4, 1);
  Examples examples = Stripes(60, 4, 2);
  for (const uint32_t groups : {60, 7}) {
    examples.groups.clear();
    for (uint32_t row = 0; row < 60; ++row) examples.groups.push_back(row % groups);
    const Fit fit = FitCells(cells, examples);
    for (uint32_t row = 0; row < 7; ++row) {
      std::vector<uint32_t> others;
      for (uint32_t other = 0; other < 60; ++other) {
        if (other % groups != row) others.push_back(other);
      }
      Json saved = FitCells(cells, TakeExamples(examples, others)).model->Save();
      saved["focus"] = fit.model->Save()["focus"];
      const Matrix<float> scores = LoadImmuneModel(saved, examples.layout, 2)
                                       ->Score(TakeRows(examples.features, {&row, 1}), Harness());
      // The territories come in another order, and so do the sums of floats.
      EXPECT_NEAR(fit.held_out(row, 0), scores(0, 0), 1e-5);
    }
  }
}

TEST(TerritoryModel, LeavesHoldingOutToThePipelineIfAClassLiesInOneGroup) {
  Examples examples = kLine;
  EXPECT_EQ(FitCells(kCells, examples).held_out.Rows(), 5);
  examples.groups = {0, 1, 2, 3, 3};
  EXPECT_EQ(FitCells(kCells, examples).held_out.Rows(), 0);
}

TEST(TerritoryModel, FocusesOnFineDetailButNotOnCopiesOfNoisyRows) {
  const Examples fine = Stripes(300, 30, 1);
  EXPECT_GE(FigureOf(FitCells(fine, fine), "Focus"), 16);

  Examples noisy = Stripes(150, 2, 1);
  for (size_t row = 0; row < 150; row += 4) noisy.labels[row] ^= 1;
  std::vector<uint32_t> twice(300);
  for (uint32_t row = 0; row < 300; ++row) twice[row] = row / 2;
  Examples copies = TakeExamples(noisy, twice);
  copies.groups = twice;
  EXPECT_LE(FigureOf(FitCells(copies, copies), "Focus"), 8);
}

TEST(TerritoryModel, RefusesWhatItCouldNotScoreWith) {
  const auto refused = [](const Json& damage) {
    Json saved = FitCells(kCells, kLine).model->Save();
    saved.update(damage);
    return Fails([&] { LoadImmuneModel(saved, kLine.layout, 3); }, ErrorCode::kBadInput, "damaged");
  };
  EXPECT_TRUE(refused({{"focus", 3}}));
  EXPECT_TRUE(refused({{"sizes", SaveArray(std::vector(3, 0U))}}));
  EXPECT_TRUE(refused({{"spreads", SaveArray(std::vector(3, -1.F))}}));
  EXPECT_TRUE(refused({{"spreads", SaveArray(std::vector(3, 1e38F))}}));
  EXPECT_TRUE(refused({{"spreads", SaveArray(std::vector(2, 1.F))}}));
}

}  // namespace
}  // namespace credence::learn
