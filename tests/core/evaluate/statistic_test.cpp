#include "core/evaluate/statistic.h"

#include <array>
#include <cmath>

#include "core/base/random.h"
#include "core/evaluate/measures.h"
#include "core/learn/train/threshold.h"
#include "tests/core/support/harness.h"

namespace credence::evaluate {
namespace {

Matrix<double> TwoClasses(std::span<const double> of_second) {
  Matrix<double> probabilities(0, 2);
  for (const double p : of_second) probabilities.AppendRow(std::array{1 - p, p});
  return probabilities;
}

double Variance(const Statistic& statistic) {
  double sum = 0;
  for (const double influence : statistic.influence) sum += influence * influence;
  return sum;
}

constexpr std::array kScores = {0.9, 0.6, 0.4, 0.6, 0.3, 0.1};
constexpr std::array kLabels = {1U, 1U, 1U, 0U, 0U, 0U};

TEST(Statistic, MatchesDeLongsVarianceWorkedByHand) {
  // The positives beat 1, 5/6 and 2/3 of the negatives, who lose to 1/2, 1 and 1 of them.
  const RankingStatistics ranking = MeasureRanking(TwoClasses(kScores), {kLabels, {}, 1});
  EXPECT_DOUBLE_EQ(ranking.auc.value, 5.0 / 6);
  EXPECT_NEAR(Variance(ranking.auc), (1.0 / 36 + 1.0 / 12) / 3, 1e-15);
  EXPECT_DOUBLE_EQ(ranking.average_precision.value, (1 + 2.0 / 3 + 3.0 / 4) / 3);
}

// 200 rows, a fifth of them positive, whose scores are normal with means 0 and 1.
struct Sample {
  std::vector<uint32_t> labels;
  std::vector<double> first;
  std::vector<double> second;  // As good as the first, and correlated with it.

  explicit Sample(uint64_t seed, int rows = 200) {
    Random random(seed);
    for (int row = 0; row < rows; ++row) {
      labels.push_back(random.Uniform() < 0.2 ? 1 : 0);
      const double shared = labels.back() + 0.8 * random.Normal();
      first.push_back(shared + 0.6 * random.Normal());
      second.push_back(shared + 0.6 * random.Normal());
    }
  }

  [[nodiscard]] RankingStatistics Of(const std::vector<double>& scores) const {
    return MeasureRanking(TwoClasses(scores), {labels, {}, 1});
  }
};

TEST(Statistic, IntervalsCoverAndTestsRejectAtTheirStatedRates) {
  const double true_auc = std::erfc(-0.5) / 2;
  const Sample large(0, 100'000);
  const double true_precision = large.Of(large.first).average_precision.value;
  int auc_covered = 0;
  int precision_covered = 0;
  int rejected = 0;
  for (uint64_t seed = 1; seed <= 400; ++seed) {
    const Sample sample(seed);
    const RankingStatistics first = sample.Of(sample.first);
    const auto covers = [](const Estimate& it, double value) {
      return it.low <= value && value <= it.high;
    };
    auc_covered += covers(Interval(first.auc), true_auc);
    precision_covered += covers(Interval(first.average_precision), true_precision);
    rejected += Subtract(first.auc, sample.Of(sample.second).auc).p < 0.05;
  }
  // Three standard deviations of a binomial count.
  EXPECT_NEAR(auc_covered, 380, 13);
  EXPECT_NEAR(precision_covered, 380, 13);
  EXPECT_NEAR(rejected, 20, 13);
}

TEST(Statistic, CopiesInOneGroupAddNoCertainty) {
  const Sample sample(1);
  std::vector<double> scores;
  std::vector<uint32_t> labels;
  std::vector<uint32_t> groups;
  for (uint32_t row = 0; row < 1000; ++row) {
    groups.push_back(row % 200);
    scores.push_back(sample.first[row % 200]);
    labels.push_back(sample.labels[row % 200]);
  }
  const double copied = Variance(MeasureRanking(TwoClasses(scores), {labels, groups, 1}).auc);
  // Only the correction for a small sample differs.
  EXPECT_NEAR(copied / Variance(sample.Of(sample.first).auc), 1, 0.03);
}

TEST(Statistic, APerfectRankingOfAFewRowsProvesLittle) {
  const Truth truth = {kLabels, {}, 1};
  const Statistic perfect =
      MeasureRanking(TwoClasses(std::array{1., 1., 1., 0., 0., 0.}), truth).auc;
  const Statistic flat = MeasureRanking(TwoClasses(std::vector(6, 0.5)), truth).auc;
  EXPECT_LT(Interval(perfect).low, 0.5);
  EXPECT_GT(Subtract(perfect, flat).p, 0.05);
  EXPECT_EQ(Subtract(flat, flat).p, 1);
}

TEST(Statistic, HolmsCorrectionStepsDown) {
  std::array<Difference, 3> tests = {{{{}, 0.04}, {{}, 0.01}, {{}, 0.03}}};
  AdjustByHolm({tests.data(), &tests[1], &tests[2]});
  EXPECT_DOUBLE_EQ(tests[1].adjusted_p, 0.03);
  EXPECT_DOUBLE_EQ(tests[2].adjusted_p, 0.06);
  EXPECT_DOUBLE_EQ(tests[0].adjusted_p, 0.06);
}

// The expected values are scikit-learn 1.9's, on rows most of which tie.
TEST(Measures, AgreeWithScikitLearn) {
  const std::vector<uint32_t> labels = {0, 0, 1, 0, 2, 1, 2, 0, 1, 2, 0, 2};
  const std::vector<std::array<int, 3>> tenths = {{6, 2, 2}, {6, 2, 2}, {6, 2, 2}, {2, 6, 2},
                                                  {2, 2, 6}, {2, 6, 2}, {4, 2, 4}, {4, 4, 2},
                                                  {2, 4, 4}, {2, 6, 2}, {8, 1, 1}, {2, 2, 6}};
  Matrix<double> three(0, 3);
  std::vector<double> of_second;
  std::vector<uint32_t> is_second;
  for (size_t row = 0; row < labels.size(); ++row) {
    const auto [a, b, c] = tenths[row];
    three.AppendRow(std::array{a / 10.0, b / 10.0, c / 10.0});
    of_second.push_back(b / 10.0);
    is_second.push_back(labels[row] == 1 ? 1 : 0);
  }
  constexpr double kRounding = 1e-12;
  const RankingStatistics many = MeasureRanking(three, {labels, {}, 1});
  EXPECT_NEAR(many.auc.value, 0.7753472222222223, kRounding);
  EXPECT_NEAR(many.average_precision.value, 0.6101430976430976, kRounding);
  EXPECT_NEAR(MeasureErrors(three, labels).brier, 0.505, kRounding);
  const Decisions decisions = MeasureDecisions(learn::Decide(three, 1, std::nullopt), labels, 3);
  EXPECT_NEAR(decisions.balanced_accuracy, 0.6555555555555556, kRounding);
  EXPECT_NEAR(decisions.per_class[1].f_score, 4.0 / 7, kRounding);

  const RankingStatistics two = MeasureRanking(TwoClasses(of_second), {is_second, {}, 1});
  EXPECT_NEAR(two.auc.value, 2.0 / 3, kRounding);
  EXPECT_NEAR(two.average_precision.value, 0.33535353535353535, kRounding);
  EXPECT_NEAR(MeasureErrors(TwoClasses(of_second), is_second).brier, 0.1875, kRounding);
}

TEST(Measures, GiveTheImmunePapersFiguresFromItsConfusionMatrix) {
  std::vector<uint32_t> labels(3776, 0);
  labels.resize(3998, 1);
  std::vector<uint32_t> answers = labels;
  answers[0] = 1;
  std::fill(answers.end() - 43, answers.end(), 0);
  const Decisions decisions = MeasureDecisions(answers, labels, 2);
  const Errors errors =
      MeasureErrors(TwoClasses(std::vector<double>(answers.begin(), answers.end())), labels);
  // The paper prints three or four digits.
  EXPECT_NEAR(decisions.accuracy, 0.9889, 1e-4);
  EXPECT_NEAR(decisions.balanced_accuracy, 0.903, 1e-3);
  EXPECT_NEAR(decisions.per_class[1].precision, 0.994, 1e-3);
  EXPECT_NEAR(decisions.per_class[1].recall, 0.806, 1e-3);
  EXPECT_NEAR(decisions.per_class[1].f_score, 0.891, 1e-3);
  EXPECT_NEAR(decisions.per_class[1].negative_predictive_value, 0.9887, 1e-4);
  EXPECT_NEAR(decisions.per_class[0].false_positive_rate, 0.194, 1e-3);
  EXPECT_NEAR(errors.mae, 0.011, 1e-4);
  EXPECT_NEAR(errors.rmse, 0.1049, 1e-4);
}

TEST(Measures, AThinnedCurveKeepsItsAreaAndBinsKeepEveryRow) {
  const Sample sample(1, 20'000);
  const std::vector<uint8_t> positive(sample.labels.begin(), sample.labels.end());
  const std::vector<numeric::RocPoint> points = numeric::RocCurve(sample.first, positive);
  const Curve curve = ThinCurve(points);
  double area = 0;
  for (size_t point = 1; point < curve.recall.size(); ++point) {
    area += (curve.false_positive_rate[point] - curve.false_positive_rate[point - 1]) *
            (curve.recall[point] + curve.recall[point - 1]) / 2;
  }
  EXPECT_LE(curve.recall.size(), 1000U);
  EXPECT_NEAR(area, numeric::Auc(points), 1e-4);
  EXPECT_THAT(CalibrationBins(points),
              testing::AllOf(testing::SizeIs(10),
                             testing::Each(testing::Field(&CalibrationBin::rows, 2000))));
}

}  // namespace
}  // namespace credence::evaluate
