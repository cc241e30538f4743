#include "tests/core/learn/rings.h"
#include "tests/core/support/harness.h"

namespace credence::learn {
namespace {

using namespace std::string_literals;

// The widest margin between 1 and 3 is f = 2 - x, whatever lies beyond them.
TEST(StandardSvm, FindsTheWidestMargin) {
  Examples examples{{1}, Matrix<float>(4, 1), {0, 0, 1, 1}, 2};
  std::ranges::copy(std::vector<float>{-4, 1, 3, 4}, examples.features.Values().begin());
  const Fit fit = FitLearner("svm", examples, {{"kernel", "linear"s}}, Preset::kPaper);
  const Matrix<float> scores = fit.model->Score(examples.features, Harness());
  for (size_t row = 0; row < 4; ++row) {
    EXPECT_NEAR(scores(row, 0), 2 - examples.features(row, 0), 1e-5);
  }
  EXPECT_EQ(FigureOf(fit, "Support vectors"), 2);
  EXPECT_NEAR(FigureOf(fit, "Dual objective"), -0.5, 1e-6);
}

// Mirrored classes need no bias, and then the two solvers have the same problem.
TEST(StandardSvm, AReducedBasisOfAllRowsGivesTheExactMachine) {
  Random random(1);
  Examples examples{{2}, Matrix<float>(0, 2), {}, 2};
  for (int i = 0; i < 30; ++i) {
    const auto x = static_cast<float>(0.5 + random.Normal());
    const auto y = static_cast<float>(random.Normal());
    examples.features.AppendRow(std::vector{x, y});
    examples.features.AppendRow(std::vector{-x, -y});
    examples.labels.insert(examples.labels.end(), {0, 1});
  }
  const Fit exact = FitLearner("svm", examples, {{"tolerance", 1e-6}}, Preset::kPaper);
  const Fit reduced =
      FitLearner("svm", examples, {{"tolerance", 1e-6}, {"basis", "reduced"s}}, Preset::kPaper);
  // The jitter on the basis's kernel matrix moves the optimum a little.
  EXPECT_NEAR(FigureOf(exact, "Dual objective"), FigureOf(reduced, "Dual objective"), 0.01);
  const Matrix<float> a = exact.model->Score(examples.features, Harness());
  const Matrix<float> b = reduced.model->Score(examples.features, Harness());
  for (size_t row = 0; row < a.Rows(); ++row) EXPECT_NEAR(a(row, 0), b(row, 0), 0.005);
}

}  // namespace
}  // namespace credence::learn
