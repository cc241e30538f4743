#include "core/learn/pipeline.h"

#include <algorithm>
#include <limits>

#include "core/learn/train/threshold.h"

namespace credence::learn {
namespace {

// Bounds that no longer hold the probability, because it was calibrated again, are widened.
Matrix<double> Evidence(const WeighedScores& weighed, std::span<const uint32_t> known,
                        const Matrix<double>& probabilities) {
  const size_t classes = probabilities.Columns();
  Matrix<double> evidence(probabilities.Rows(), 2 * classes + 1);
  for (size_t row = 0; row < evidence.Rows(); ++row) {
    for (size_t score = 0; score < known.size(); ++score) {
      const double probability = probabilities(row, known[score]);
      evidence(row, known[score]) = std::min<double>(weighed.belief(row, score), probability);
      evidence(row, classes + known[score]) =
          std::max<double>(weighed.plausibility(row, score), probability);
    }
    evidence(row, 2 * classes) = weighed.conflict[row];
  }
  return evidence;
}

void CountUnseen(const Encoder& encoder, const Matrix<float>& features, std::span<size_t> unseen) {
  for (size_t column = encoder.Layout().numeric; column < features.Columns(); ++column) {
    for (size_t row = 0; row < features.Rows(); ++row) {
      unseen[column] += encoder.Features()[column].IsUnseen(features(row, column)) ? 1 : 0;
    }
  }
}

}  // namespace

void Predictions::CopyRow(size_t row, const Predictions& from, size_t from_row) {
  std::ranges::copy(from.probabilities.Row(from_row), probabilities.Row(row).begin());
  answers[row] = from.answers[from_row];
  if (from.evidence.Rows() == 0) return;
  if (evidence.Rows() == 0) {
    evidence = {answers.size(), from.evidence.Columns(), std::numeric_limits<double>::quiet_NaN()};
  }
  std::ranges::copy(from.evidence.Row(from_row), evidence.Row(row).begin());
}

Predictions Pipeline::Predict(const table::Table& table, std::span<const uint32_t> table_rows,
                              const Context& context) const {
  constexpr size_t kBlockCells = size_t{1} << 22;
  const size_t width = encoder.Features().size();
  const size_t block = std::max<size_t>(64, kBlockCells / (width + classes.size()));
  const auto total = static_cast<double>(table_rows.size());
  context.RequireMemory(24.0 * total * static_cast<double>(classes.size()), "The predictions",
                        "Score the rows as a file, which streams.");
  Predictions all(table_rows.size(), classes.size());
  all.unseen.resize(width);
  for (size_t begin = 0; begin < table_rows.size(); begin += block) {
    const auto run = table_rows.subspan(begin, std::min(block, table_rows.size() - begin));
    const Context part = context.Part(static_cast<double>(run.size()) / total);
    const Matrix<float> features = Prepare(table, run, part.Part(0.1));
    CountUnseen(encoder, features, all.unseen);

    Predictions some;
    const Context scoring = part.Part(0.9);
    if (const std::optional<WeighedScores> weighed = model->Weigh(features, scoring)) {
      some.probabilities = ProbabilitiesOfScores(weighed->scores);
      some.evidence = Evidence(*weighed, known, some.probabilities);
    } else {
      some.probabilities = ProbabilitiesOfScores(model->Score(features, scoring));
    }
    some.answers = Decide(some.probabilities, positive, threshold);
    for (size_t row = 0; row < run.size(); ++row) all.CopyRow(begin + row, some, row);
  }
  return all;
}

Matrix<float> Pipeline::Prepare(const table::Table& table, std::span<const uint32_t> table_rows,
                                const Context& context) const {
  Matrix<float> features = encoder.Encode(table, table_rows, context.Part(0.5));
  scaler.Apply(features, context.Part(0.5));
  return features;
}

Matrix<double> Pipeline::ProbabilitiesOfEncoded(Matrix<float> encoded,
                                                const Context& context) const {
  scaler.Apply(encoded, context.Part(0.1));
  return ProbabilitiesOfScores(model->Score(encoded, context.Part(0.9)));
}

Matrix<double> Pipeline::ProbabilitiesOfScores(const Matrix<float>& scores) const {
  Matrix<double> of_known = calibration.Probabilities(scores);
  if (known.size() == classes.size()) return of_known;
  Matrix<double> probabilities(scores.Rows(), classes.size());
  for (size_t row = 0; row < scores.Rows(); ++row) {
    for (size_t score = 0; score < known.size(); ++score) {
      probabilities(row, known[score]) = of_known(row, score);
    }
  }
  return probabilities;
}

}  // namespace credence::learn
