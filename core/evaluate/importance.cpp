#include "core/evaluate/importance.h"

#include <algorithm>
#include <cmath>
#include <utility>

#include "core/base/indices.h"
#include "core/numeric/dispersion.h"

namespace credence::evaluate {
namespace {

// Up to an even share of `most` of each class's places. The AUC does not depend on class shares.
std::vector<uint32_t> SamplePlaces(const Design& design, uint32_t fold, size_t most,
                                   Random& random) {
  std::vector<uint32_t> places = design.TestedPlaces(fold);
  random.Shuffle(places);
  std::vector<size_t> taken(design.Classes());
  const size_t due = std::max<size_t>(most / design.Classes(), 10);
  std::erase_if(places, [&](uint32_t place) { return taken[design.labels[place]]++ >= due; });
  return places;
}

// The fall in AUC for each repeat and each of the dataset's features. Empty if the fold has no AUC.
Matrix<double> FoldDrops(const Evaluation& evaluation, const learn::Recipe& recipe, uint32_t fold,
                         size_t repeats, const Context& context) {
  constexpr size_t kMostRows = 8000;
  const Design& design = evaluation.design;
  const learn::Pipeline pipeline =
      TrainFold(design, recipe, fold, evaluation.seed, context.Part(0.3)).pipeline;
  Random random = Random(evaluation.seed).Fork(design.folds + fold);
  const std::vector<uint32_t> places = SamplePlaces(design, fold, kMostRows / design.folds, random);
  const std::vector<uint32_t> labels = Gather(design.labels, places);
  const Matrix<float> encoded =
      pipeline.encoder.Encode(design.features, Gather(design.rows, places), context.Part(0));
  const auto auc_of = [&](Matrix<float> rows, const Context& part) {
    return MeanAuc(pipeline.ProbabilitiesOfEncoded(std::move(rows), part), labels,
                   pipeline.positive);
  };
  const double whole = auc_of(encoded, context.Part(0));
  if (std::isnan(whole)) return {};

  Matrix<double> drops(repeats, design.features.Columns());
  const double bytes = 4.0 * static_cast<double>(encoded.Values().size());
  ParallelTasks(context, repeats * encoded.Columns(), bytes, [&](size_t task, const Context& part) {
    const size_t column = task / repeats;
    std::vector<uint32_t> order = Sequence(encoded.Rows());
    random.Fork(task).Shuffle(order);
    Matrix<float> shuffled = encoded;
    for (size_t row = 0; row < order.size(); ++row) {
      shuffled(row, column) = encoded(order[row], column);
    }
    const std::string& name = pipeline.encoder.Features()[column].column.name;
    drops(task % repeats, design.features.Require(name, {})) =
        whole - auc_of(std::move(shuffled), part);
  });
  return drops;
}

}  // namespace

std::vector<Importance> PermutationImportance(const Evaluation& evaluation,
                                              const learn::Recipe& recipe, const Context& context) {
  constexpr size_t kTrials = 20;
  const Design& design = evaluation.design;
  const size_t repeats = std::clamp<size_t>(kTrials / design.folds, 1, 5);
  std::vector<Matrix<double>> folds(design.folds);
  const double bytes = learn::TrainingBytes(design.dataset, design.dataset.labelled.size());
  ParallelTasks(context, design.folds, bytes, [&](size_t fold, const Context& part) {
    folds[fold] = FoldDrops(evaluation, recipe, static_cast<uint32_t>(fold), repeats, part);
  });

  std::vector<Importance> importances;
  for (size_t feature = 0; feature < design.features.Columns(); ++feature) {
    numeric::Dispersion trials;
    for (const Matrix<double>& drops : folds) {
      for (size_t repeat = 0; repeat < drops.Rows(); ++repeat) trials.Add(drops(repeat, feature));
    }
    if (trials.Count() == 0)
      throw BadInput("Importance needs a fold whose tested rows have two classes.");
    importances.push_back({design.features[feature].name, trials.Mean(),
                           trials.SampleDeviation() / std::sqrt(trials.Count())});
  }
  std::ranges::stable_sort(importances, std::greater(), &Importance::drop);
  return importances;
}

}  // namespace credence::evaluate
