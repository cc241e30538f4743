#include "core/learn/auto/contrasts.h"

#include <cmath>

#include "core/learn/auto/views.h"
#include "core/numeric/roc.h"
#include "tests/core/support/harness.h"

namespace credence::learn::ensemble {
namespace {

// Two columns that follow one wide trend and differ a little by class, and one of noise.
Examples Trend(float (*shape)(float)) {
  Random random(1);
  Examples examples{{3}, Matrix<float>(400, 3), {}, 2};
  for (uint32_t row = 0; row < 400; ++row) {
    const double trend = 3 * random.Normal();
    examples.labels.push_back(row % 2);
    examples.features(row, 0) = shape(static_cast<float>(trend));
    examples.features(row, 1) = shape(static_cast<float>(trend + row % 2));
    examples.features(row, 2) = shape(static_cast<float>(random.Normal()));
  }
  return examples;
}

// The AUC of the column that tells the classes apart best.
double BestAuc(const Matrix<float>& features, const Examples& examples) {
  const std::vector<uint8_t> positive(examples.labels.begin(), examples.labels.end());
  std::vector<double> values(features.Rows());
  double best = 0;
  for (size_t j = 0; j < features.Columns(); ++j) {
    for (size_t row = 0; row < values.size(); ++row) values[row] = features(row, j);
    best = std::max(best, 0.5 + std::abs(numeric::Auc(values, positive) - 0.5));
  }
  return best;
}

TEST(Contrasts, ARatioShowsWhatNeitherColumnDoes) {
  const Examples examples = Trend([](float x) { return std::exp(x); });
  Views::Rows rows;
  const Views views = Views::Fit(examples, true, rows, Harness());
  EXPECT_EQ(views.Layout(View::kRich).numeric, 3 + 3 + 1);
  EXPECT_LT(BestAuc(rows.plain, examples), 0.7);
  EXPECT_GT(BestAuc(rows.rich, examples), 0.99);
  EXPECT_EQ(views.Apply(examples.features, Harness()).rich, rows.rich);
}

TEST(Contrasts, ColumnsWithNegativeValuesGetResidualsAlone) {
  const Examples examples = Trend([](float x) { return x; });
  Views::Rows rows;
  EXPECT_EQ(Views::Fit(examples, true, rows, Harness()).Layout(View::kRich).numeric, 3 + 3);
  EXPECT_GT(BestAuc(rows.rich, examples), BestAuc(rows.plain, examples) + 0.05);
}

TEST(Contrasts, StayFiniteOnValuesThatTrainingNeverSaw) {
  const Examples examples = Trend([](float x) { return std::exp(x - 60); });
  Views::Rows rows;
  const Views views = Views::Fit(examples, true, rows, Harness());
  Matrix<float> wild(2, 3, 1e15F);
  wild(0, 1) = wild(1, 0) = -1e15F;
  const Matrix<float> rich = views.Apply(wild, Harness()).rich;
  EXPECT_THAT(rich.Values(), testing::Each(testing::AllOf(testing::Ge(0), testing::Le(1))));
}

}  // namespace
}  // namespace credence::learn::ensemble
