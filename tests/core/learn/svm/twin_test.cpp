#include <cmath>

#include "core/learn/prepare/scaler.h"
#include "core/table/reader.h"
#include "tests/core/learn/rings.h"
#include "tests/core/support/harness.h"

namespace credence::learn {
namespace {

using namespace std::string_literals;

Examples OnALine(const std::vector<float>& places, std::vector<uint32_t> labels) {
  Examples examples{{1}, Matrix<float>(places.size(), 1), std::move(labels), 2};
  std::ranges::copy(places, examples.features.Values().begin());
  return examples;
}

float ScoreAt(const Fit& fit, float place) {
  return fit.model->Score(Matrix<float>(1, 1, place), Harness())(0, 0);
}

// Class 0 lies at 0, and class 1 at 1 and 2. Its plane is f = x, which is 0 on its own class and at
// least 1 on the other. With g(0) = 1, least squares gives class 1 the plane g = 1 - 0.6 x.
TEST(TwinSvm, SolvesACaseWorkedByHand) {
  const Examples examples = OnALine({0, 1, 2}, {0, 1, 1});
  Values values = {{"kernel", "linear"s},
                   {"ridge", 1e-6},
                   {"tolerance", 1e-9},
                   {"max-sweeps", 1e6},
                   {"decision", "raw"s}};
  const Fit raw = FitLearner("twin-svm", examples, values, Preset::kPaper);
  EXPECT_NEAR(ScoreAt(raw, 0.5), 0.7 - 0.5, 1e-4);
  EXPECT_NEAR(ScoreAt(raw, 3), 0.8 - 3, 1e-4);
  EXPECT_NEAR(FigureOf(raw, "Dual objective", 1), -(0.4 * 0.4 + 0.2 * 0.2) / 2, 1e-4);

  values["decision"] = "distance"s;
  EXPECT_NEAR(ScoreAt(FitLearner("twin-svm", examples, values, Preset::kPaper), 0.5),
              0.7 / 0.6 - 0.5, 1e-4);
}

// With c = 2, class 0's plane fits (0, 0) at weight 1/2, (1, 1) and (2, 1): f = (2 + 3 x) / 7.
// Class 1's fits (0, 1), and (1, 0) and (2, 0) at weight 1/2: g = (10 - 6 x) / 11.
TEST(LeastSquaresTwinSvm, SolvesACaseWorkedByHand) {
  const Fit fit =
      FitLearner("ls-twin-svm", OnALine({0, 1, 2}, {0, 1, 1}),
                 {{"kernel", "linear"s}, {"ridge", 1e-8}, {"penalty", 2.0}, {"decision", "raw"s}},
                 Preset::kPaper);
  EXPECT_NEAR(ScoreAt(fit, 0), 10.0 / 11 - 2.0 / 7, 1e-6);
  EXPECT_NEAR(ScoreAt(fit, 1), 4.0 / 11 - 5.0 / 7, 1e-6);
}

TEST(TwinSvm, MatchesTheKnownOptimaOnIonosphere) {
  if (!HasData()) GTEST_SKIP() << "CREDENCE_DATA is not set";
  const table::Table table =
      table::ReadTable(ReadData("tabular/ionosphere.arff"), {}, Harness()).table;
  Examples examples{{34}, Matrix<float>(table.Rows(), 34), {}, 2};
  for (size_t row = 0; row < table.Rows(); ++row) {
    for (size_t j = 0; j < 34; ++j)
      examples.features(row, j) = static_cast<float>(table[j].numbers[row]);
    examples.labels.push_back(table[34].Spell(row) == "g" ? 0 : 1);
  }
  Scaler("min-max", examples.features, 34, Harness()).Apply(examples.features, Harness());

  const Fit linear = FitLearner("twin-svm", examples, {{"kernel", "linear"s}}, Preset::kPaper);
  EXPECT_NEAR(FigureOf(linear, "Dual objective", 0), -19.8389, 1e-3);
  EXPECT_NEAR(FigureOf(linear, "Dual objective", 1), -25.6055, 1e-3);
  const Fit gaussian = FitLearner("twin-svm", examples, {{"gamma", 0.125}}, Preset::kPaper);
  EXPECT_NEAR(FigureOf(gaussian, "Dual objective", 0), -6.8299, 1e-3);
  EXPECT_NEAR(FigureOf(gaussian, "Dual objective", 1), -8.7708, 1e-3);
}

// A class of one row at 0 among nine columns has few enough rows for Woodbury's form. Its plane is
// f = x1 + x2, the shortest that gives both other rows 1, and the objective is minus ridge |w|^2
// / 2.
TEST(TwinSvm, SolvesForAClassOfFarFewerRowsThanFeatures) {
  Examples examples{{9}, Matrix<float>(3, 9), {0, 1, 1}, 2};
  examples.features(1, 0) = examples.features(2, 1) = 1;
  const Fit fit =
      FitLearner("twin-svm", examples,
                 {{"kernel", "linear"s}, {"ridge", 1e-4}, {"tolerance", 1e-9}}, Preset::kPaper);
  EXPECT_NEAR(FigureOf(fit, "Dual objective", 0), -1e-4, 1e-7);
}

TEST(MultiKernelTwinSvm, GivesEachPlaneItsOwnKernel) {
  const Examples examples = Rings(60, 2, 1);
  const auto objective = [&](const std::string& kernel, uint32_t of_class) {
    return FigureOf(FitLearner("twin-svm", examples, {{"kernel", kernel}}, Preset::kPaper),
                    "Dual objective", of_class);
  };
  const Fit fit = FitLearner("multi-kernel-twin-svm", examples, {}, Preset::kPaper);
  EXPECT_EQ(FigureOf(fit, "Dual objective", 0), objective("linear", 0));
  EXPECT_EQ(FigureOf(fit, "Dual objective", 1), objective("custom", 1));
}

TEST(TwinSvm, ComparesRawOutputsWhereADistanceIsUndefined) {
  const Examples examples = Rings(60, 2, 1);
  // Rings need the square term of tanh(t + 1), which is negative.
  Values values = {{"kernel", "tanh"s}, {"gamma", 0.2}, {"offset", -1.0}};
  const Fit fit = FitLearner("twin-svm", examples, values, Preset::kPaper);
  EXPECT_THAT(fit.warnings, testing::Contains(Says("not positive semi-definite")));
  values["decision"] = "raw"s;
  EXPECT_EQ(fit.model->Score(examples.features, Harness()),
            FitLearner("twin-svm", examples, values, Preset::kPaper)
                .model->Score(examples.features, Harness()));
}

}  // namespace
}  // namespace credence::learn
