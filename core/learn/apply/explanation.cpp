#include "core/learn/apply/explanation.h"

#include <algorithm>
#include <cmath>
#include <utility>

#include "core/numeric/quantile.h"
#include "core/numeric/tiles.h"

namespace credence::learn {
namespace {

// Walks from the typical row to the actual one, a feature at a time in this order, and adds each
// step's change in probability to that feature's effect.
void Walk(const Pipeline& pipeline, std::vector<float> at, std::span<const float> actual,
          std::span<const uint32_t> order, Explanation& explanation, const Context& context) {
  constexpr size_t kBlock = 256;
  double before = explanation.typical_probability;
  for (size_t begin = 0; begin < order.size(); begin += kBlock) {
    const auto block = order.subspan(begin, std::min(kBlock, order.size() - begin));
    Matrix<float> steps(0, at.size());
    for (const uint32_t feature : block) {
      at[feature] = actual[feature];
      steps.AppendRow(at);
    }
    const Matrix<double> after = pipeline.ProbabilitiesOfEncoded(std::move(steps), context.Part(0));
    for (size_t step = 0; step < block.size(); ++step) {
      explanation.effects[block[step]] += after(step, explanation.of_class) - before;
      before = after(step, explanation.of_class);
    }
  }
}

void FindEffects(const Pipeline& pipeline, std::span<const float> actual, Explanation& explanation,
                 const Context& context) {
  constexpr size_t kRowsToScore = 4096;
  std::vector<float> typical;
  std::vector<uint32_t> order;  // A feature at its typical value has no effect.
  for (const Feature& feature : pipeline.encoder.Features()) {
    if (actual[typical.size()] != feature.typical)
      order.push_back(static_cast<uint32_t>(typical.size()));
    typical.push_back(feature.typical);
  }
  Matrix<float> start(0, typical.size());
  start.AppendRow(typical);
  explanation.typical = pipeline.encoder.Decode(start);
  explanation.typical_probability =
      pipeline.ProbabilitiesOfEncoded(start, context.Part(0))(0, explanation.of_class);

  explanation.effects.resize(typical.size());
  const size_t walks = 2 * std::clamp<size_t>(kRowsToScore / (2 * order.size() + 1), 1, 32);
  Random random(1);
  for (size_t walk = 0; walk < walks; ++walk) {
    if (walk % 2 == 0) {
      random.Shuffle(order);
    } else {
      std::ranges::reverse(order);
    }
    Walk(pipeline, typical, actual, order, explanation, context);
    context.Report(static_cast<double>(walk + 1) / static_cast<double>(walks));
  }
  for (double& effect : explanation.effects) effect /= static_cast<double>(walks);
}

void FindCells(const Pipeline& pipeline, Matrix<float> row, Explanation& explanation,
               const Context& context) {
  constexpr size_t kCells = 5;
  const Cells cells = pipeline.model->MemoryCells();
  if (cells.labels.empty()) return;
  if (cells.scaler != nullptr) cells.scaler->Apply(row, context);
  const size_t numeric = pipeline.encoder.Layout().numeric;
  std::vector<double> distances(cells.labels.size());
  for (size_t cell = 0; cell < distances.size(); ++cell) {
    distances[cell] =
        std::sqrt(numeric::SquaredDistance<float>(row.Row(0), cells.features.Row(cell), numeric));
  }
  std::vector<uint32_t> nearest = numeric::SortedOrder(distances);
  nearest.resize(std::min(nearest.size(), kCells));
  Matrix<float> features = TakeRows(cells.features, nearest);
  for (size_t index = 0; index < nearest.size(); ++index) {
    if (cells.scaler != nullptr) cells.scaler->Restore(features.Row(index));
    pipeline.scaler.Restore(features.Row(index));
    explanation.cell_labels.push_back(pipeline.known[cells.labels[nearest[index]]]);
    explanation.cell_distances.push_back(distances[nearest[index]]);
  }
  explanation.cells = pipeline.encoder.Decode(features);
}

}  // namespace

Explanation Explain(const Pipeline& pipeline, const table::Table& table, uint32_t row,
                    const Context& context) {
  const std::span<const uint32_t> rows(&row, 1);
  const Predictions predicted = pipeline.Predict(table, rows, context.Part(0));
  Explanation explanation = {.answer = predicted.answers[0]};
  explanation.of_class = pipeline.classes.size() == 2 ? pipeline.positive : explanation.answer;
  explanation.probability = predicted.probabilities(0, explanation.of_class);
  FindCells(pipeline, pipeline.Prepare(table, rows, context.Part(0)), explanation, context.Part(0));
  const Matrix<float> encoded = pipeline.encoder.Encode(table, rows, context.Part(0));
  FindEffects(pipeline, encoded.Row(0), explanation, context);
  return explanation;
}

}  // namespace credence::learn
