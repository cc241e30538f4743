#include "core/fusion/report/score.h"

#include <algorithm>
#include <array>
#include <cmath>
#include <numeric>

#include "core/fusion/wording.h"
#include "core/numeric/correlation.h"

namespace credence::fusion {
namespace {

void CheckStrangers(const Vocabulary& words, const TruthRows& rows, Score& score) {
  const size_t classes = words.classes.size();
  if (rows.definite == classes) return;
  const std::string& value = rows.names[classes];
  if (std::ranges::min(rows.of_level) >= classes) {
    throw BadInput(wording::NotAClass(value, words.ListClasses()) + ". Say what it means.",
                   "meanings");
  }
  score.warnings.push_back(wording::StrangeTruth(value, words.ListClasses()));
}

void RateClasses(const Matrix<size_t>& confusion, size_t definite, Score& score) {
  const auto total = static_cast<double>(score.items);
  for (size_t row = 0; row < score.classes.size(); ++row) {
    TrueClass& rated = score.classes[row];
    rated.best.assign_range(confusion.Row(row));
    for (const size_t count : rated.best) rated.items += count;
    if (row + 1 >= confusion.Columns()) continue;
    double called = 0;
    for (size_t other = 0; other < definite; ++other) {
      called += static_cast<double>(confusion(other, row));
    }
    static_cast<numeric::ClassRates&>(rated) = numeric::RateClass(
        static_cast<double>(confusion(row, row)), called, static_cast<double>(rated.items), total);
  }
}

MaybeNumber CalibrationError(const Verdicts& verdicts, std::span<const int8_t> outcomes) {
  std::array<double, 10> gaps{};
  double count = 0;
  for (size_t item = 0; item < outcomes.size(); ++item) {
    const double probability = verdicts.probability[item];
    if (outcomes[item] < 0 || std::isnan(probability)) continue;
    gaps[std::min<size_t>(9, static_cast<size_t>(10 * probability))] +=
        probability - outcomes[item];
    ++count;
  }
  double sum = 0;
  for (const double gap : gaps) sum += std::abs(gap);
  return numeric::Ratio(sum, count);
}

struct Pairs {
  std::vector<double> fused;
  std::vector<double> truth;

  void Add(double ours, double theirs) {
    fused.push_back(ours);
    truth.push_back(theirs);
  }
};

}  // namespace

TruthRows NameTruth(const Vocabulary& words, const Dictionary& levels) {
  if (levels.size() > kMaxLabels) {
    throw BadInput(Format("The truth has {} distinct values, such as {}, where {} was expected.",
                          levels.size(), Quote(levels[0]), words.ListClasses()));
  }
  TruthRows rows = {.names = words.classes};
  Dictionary strangers;
  for (uint32_t level = 0; level < levels.size(); ++level) {
    const std::string_view text = levels[level];
    if (words.Find(text) || UsualSense(text) != Sense::kClasses) {
      rows.of_level.push_back(words.ClassOf(text).value_or(kNoClass));
      continue;
    }
    rows.of_level.push_back(words.classes.size() + strangers.Add(LabelKey(text)));
    if (rows.of_level.back() == rows.names.size()) rows.names.emplace_back(text);
  }
  rows.definite = rows.names.size();
  std::ranges::replace(rows.of_level, size_t{kNoClass}, rows.definite);
  if (std::ranges::contains(rows.of_level, rows.definite)) rows.names.emplace_back(kUndecidedLabel);
  return rows;
}

ScoreFit FitScores(std::span<const double> fused, std::span<const double> truth) {
  const double mean = std::accumulate(truth.begin(), truth.end(), 0.0) /
                      std::max(1.0, static_cast<double>(truth.size()));
  double residual = 0;
  double spread = 0;
  double chi_squared = 0;
  double relative = 0;
  double nonzero = 0;
  for (size_t at = 0; at < truth.size(); ++at) {
    const double error = fused[at] - truth[at];
    residual += error * error;
    spread += (truth[at] - mean) * (truth[at] - mean);
    if (truth[at] == 0) continue;
    chi_squared += error * error / truth[at];
    relative += std::abs(error) / truth[at];
    ++nonzero;
  }
  return {.items = truth.size(),
          .chi_squared = nonzero > 0 ? chi_squared : numeric::kUndefined,
          .relative_error = numeric::Ratio(relative, nonzero),
          .r_squared = spread > 1e-12 ? 1 - residual / spread : numeric::kUndefined,
          .pearson = numeric::Pearson(fused, truth),
          .kendall = numeric::Kendall(fused, truth),
          .spearman = numeric::Spearman(fused, truth)};
}

Score ScoreFusion(const Fusion& fusion, const Keyed& truth) {
  const Verdicts& verdicts = fusion.verdicts;
  const Vocabulary& words = fusion.GetVotes().vocabulary;
  Score score;
  const TruthRows rows = NameTruth(words, truth.values.levels);
  CheckStrangers(words, rows, score);
  for (const std::string& name : rows.names) score.classes.emplace_back().name = name;
  Matrix<size_t> confusion(score.classes.size(), words.classes.size() + 1);
  score.outcomes.assign(truth.values.Rows(), -1);

  Pairs all;
  std::vector<Pairs> by_row(score.classes.size());
  double right = 0;
  for (size_t item = 0; item < truth.values.Rows(); ++item) {
    if (truth.values.IsMissing(item)) continue;
    if (verdicts.IsKnown(item)) {
      ++score.given;
      continue;
    }
    const size_t row = rows.of_level[truth.values.codes[item]];
    const size_t column = std::min<size_t>(verdicts.best[item], words.classes.size());
    ++confusion(row, column);
    double true_score = truth.scores.empty() ? NAN : truth.scores[item];
    if (row < rows.definite) {
      score.outcomes[item] = row == column && column < words.classes.size() ? 1 : 0;
      right += score.outcomes[item];
      ++score.items;
      if (std::isnan(true_score)) true_score = row == fusion.positive ? 1 : 0;
    }
    if (std::isnan(true_score) || std::isnan(verdicts.score[item])) continue;
    all.Add(verdicts.score[item], true_score);
    by_row[row].Add(verdicts.score[item], true_score);
  }

  score.accuracy = numeric::Ratio(right, static_cast<double>(score.items));
  score.calibration_error = CalibrationError(verdicts, score.outcomes);
  RateClasses(confusion, rows.definite, score);
  score.fit = FitScores(all.fused, all.truth);
  for (size_t row = 0; row < by_row.size(); ++row) {
    score.classes[row].fit = FitScores(by_row[row].fused, by_row[row].truth);
  }
  return score;
}

}  // namespace credence::fusion
