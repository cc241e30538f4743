#include "core/evaluate/statistic.h"

#include <algorithm>
#include <cmath>
#include <numeric>

#include "core/learn/learner.h"
#include "core/learn/train/threshold.h"
#include "core/numeric/logistic.h"
#include "core/numeric/quantile.h"
#include "core/numeric/ratio.h"

namespace credence::evaluate {
namespace {

constexpr double kNoError = 1e-12;

// The classes whose rankings are averaged.
std::vector<uint32_t> RankedClasses(std::span<const uint32_t> labels, size_t classes,
                                    uint32_t positive) {
  const std::vector<uint32_t> counts = learn::CountClasses(labels, static_cast<uint32_t>(classes));
  std::vector<uint32_t> ranked;
  for (uint32_t of_class = 0; of_class < classes; ++of_class) {
    const bool mixed = counts[of_class] > 0 && counts[of_class] < labels.size();
    if (mixed && (classes > 2 || of_class == positive)) ranked.push_back(of_class);
  }
  return ranked;
}

size_t UnitOf(const Truth& truth, size_t row) {
  return truth.groups.empty() ? row : truth.groups[row];
}

// Adds `weight` of one class's AUC and average precision, walking its curve from the lowest score.
void AddClass(const Matrix<double>& probabilities, const Truth& truth, uint32_t of_class,
              double weight, RankingStatistics& sums) {
  const std::vector<numeric::RocPoint> curve =
      learn::ClassCurve(probabilities, truth.labels, of_class);
  const double positives = curve.back().true_positives;
  const double negatives = curve.back().false_positives;
  const double auc = numeric::Auc(curve);
  const double average = numeric::AveragePrecision(curve);
  sums.auc.value += weight * auc;
  sums.average_precision.value += weight * average;
  sums.auc.cases += std::min(positives, negatives);

  std::vector<double> scores(probabilities.Rows());
  for (size_t row = 0; row < scores.size(); ++row) scores[row] = probabilities(row, of_class);
  const std::vector<uint32_t> order = numeric::SortedOrder(scores);
  const auto unbiased = [](double count) { return std::sqrt(count * std::max(count - 1, 1.0)); };
  // What one more row at or above this score does to the precisions of the positives at or below.
  double if_positive = 0;
  double if_negative = 0;
  size_t next = 0;
  for (size_t point = curve.size() - 1; point > 0; --point) {
    const numeric::RocPoint& at = curve[point];
    const numeric::RocPoint& above = curve[point - 1];
    const double called = static_cast<double>(at.true_positives) + at.false_positives;
    const double precision = at.true_positives / called;
    if_positive += (at.true_positives - above.true_positives) * (1 - precision) / called;
    if_negative -= (at.true_positives - above.true_positives) * precision / called;
    const double beats =
        1 - std::midpoint<double>(at.false_positives, above.false_positives) / negatives;
    const double beaten =
        std::midpoint<double>(at.true_positives, above.true_positives) / positives;
    for (; next < order.size() && scores[order[next]] == at.threshold; ++next) {
      const bool hit = truth.labels[order[next]] == of_class;
      const size_t unit = UnitOf(truth, order[next]);
      sums.auc.influence[unit] += weight * (hit ? (beats - auc) / unbiased(positives)
                                                : (beaten - auc) / unbiased(negatives));
      sums.average_precision.influence[unit] +=
          weight * (hit ? precision - average + if_positive : if_negative) / positives;
    }
  }
}

}  // namespace

RankingStatistics MeasureRanking(const Matrix<double>& probabilities, const Truth& truth) {
  const auto ranked = RankedClasses(truth.labels, probabilities.Columns(), truth.positive);
  const Statistic start = {ranked.empty() ? numeric::kUndefined : 0,
                           std::vector<double>(truth.labels.size())};
  RankingStatistics sums = {start, start};
  for (const uint32_t of_class : ranked) {
    AddClass(probabilities, truth, of_class, 1 / static_cast<double>(ranked.size()), sums);
  }
  sums.average_precision.cases = sums.auc.cases;
  return sums;
}

double MeanAuc(const Matrix<double>& probabilities, std::span<const uint32_t> labels,
               uint32_t positive) {
  const auto ranked = RankedClasses(labels, probabilities.Columns(), positive);
  double sum = 0;
  for (const uint32_t of_class : ranked)
    sum += numeric::Auc(learn::ClassCurve(probabilities, labels, of_class));
  return sum / static_cast<double>(ranked.size());
}

Statistic MeasureAccuracy(std::span<const uint32_t> answers, const Truth& truth) {
  const auto right = [&](size_t row) { return answers[row] == truth.labels[row] ? 1.0 : 0.0; };
  Statistic accuracy = {0, std::vector<double>(answers.size()),
                        static_cast<double>(answers.size())};
  for (size_t row = 0; row < answers.size(); ++row) accuracy.value += right(row);
  accuracy.value /= accuracy.cases;
  for (size_t row = 0; row < answers.size(); ++row) {
    accuracy.influence[UnitOf(truth, row)] += (right(row) - accuracy.value) / accuracy.cases;
  }
  return accuracy;
}

Estimate Interval(const Statistic& statistic) {
  const double value = std::clamp(statistic.value, 0.0, 1.0);
  if (statistic.cases < 2) return {value, numeric::kUndefined, numeric::kUndefined};
  if (value < kNoError) return {value, 0, numeric::WilsonInterval(0, statistic.cases).second};
  if (value > 1 - kNoError) return {value, numeric::WilsonInterval(1, statistic.cases).first, 1};
  const std::vector<double>& influence = statistic.influence;
  const double error =
      std::sqrt(std::inner_product(influence.begin(), influence.end(), influence.begin(), 0.0));
  const double reach = numeric::kZ95 * error / (value * (1 - value));
  return {value, std::min(value, numeric::Sigmoid(numeric::Logit(value) - reach)),
          std::max(value, numeric::Sigmoid(numeric::Logit(value) + reach))};
}

Difference Subtract(const Statistic& a, const Statistic& b) {
  const double value = a.value - b.value;
  if (a.cases < 2)
    return {{value, numeric::kUndefined, numeric::kUndefined},
            numeric::kUndefined,
            numeric::kUndefined};
  double variance = 0;
  for (size_t unit = 0; unit < a.influence.size(); ++unit) {
    variance += (a.influence[unit] - b.influence[unit]) * (a.influence[unit] - b.influence[unit]);
  }
  // A perfect ranking of a few rows shows no variance, yet proves little: allow for one case.
  const double error = variance > kNoError * kNoError ? std::sqrt(variance) : 1 / a.cases;
  const double p = std::erfc(std::abs(value) / error / std::sqrt(2.0));
  return {{value, std::max(-1.0, value - numeric::kZ95 * error),
           std::min(1.0, value + numeric::kZ95 * error)},
          p,
          p};
}

void AdjustByHolm(std::vector<Difference*> differences) {
  std::erase_if(differences, [](const Difference* it) { return std::isnan(it->p); });
  std::ranges::sort(differences, {}, &Difference::p);
  double highest = 0;
  for (size_t rank = 0; rank < differences.size(); ++rank) {
    const auto left = static_cast<double>(differences.size() - rank);
    highest = std::max(highest, std::min(1.0, left * differences[rank]->p));
    differences[rank]->adjusted_p = highest;
  }
}

}  // namespace credence::evaluate
