#include "core/jobs/classify/results.h"

#include "core/numeric/quantile.h"

namespace credence::jobs {
namespace {

std::vector<ModelResult::Selected> ListSelected(const evaluate::Result& result,
                                                const table::Table& features) {
  std::vector<double> folds(features.Columns());
  for (const evaluate::FoldReport& fold : result.folds) {
    for (const table::ColumnSpec& feature : fold.features)
      ++folds[features.Require(feature.name, {})];
  }
  std::vector<ModelResult::Selected> selected;
  for (const uint32_t at : numeric::Largest(folds, SIZE_MAX)) {
    if (folds[at] > 0) selected.push_back({features[at].name, static_cast<uint32_t>(folds[at])});
  }
  return selected;
}

ModelResult DescribeResult(const evaluate::Result& result, const evaluate::Evaluation& evaluation) {
  const table::Dataset& dataset = evaluation.design.dataset;
  const auto& [name, title, recipe] = result.entrant;
  auto it = Derive<ModelResult>(Describe(result.decisions, result.threshold, dataset));
  it.name = name;
  it.title = title;
  it.recipe = OptionsOf(recipe, evaluation.seed);
  it.model = it.recipe.model.value_or(name);
  it.auc = result.auc;
  it.average_precision = result.average_precision;
  it.beats_chance = result.beats_chance;
  it.brier = result.errors.brier;
  it.mae = result.errors.mae;
  it.rmse = result.errors.rmse;
  it.rae = result.relative_absolute_error;
  it.rrse = result.root_relative_squared_error;
  it.curve = evaluate::ThinCurve(result.curve);
  it.calibration = evaluate::CalibrationBins(result.curve);
  for (const evaluate::FoldReport& fold : result.folds) {
    Values chosen = fold.settings;
    std::erase_if(chosen,
                  [&](const auto& setting) { return !recipe.search.contains(setting.first); });
    it.folds.push_back({fold.auc, fold.threshold, std::move(chosen)});
    it.seconds.fit += fold.fit_seconds;
    it.seconds.score += fold.score_seconds;
  }
  if (recipe.select) it.selected = ListSelected(result, dataset.features);
  if (result.folds.empty()) return it;
  it.cells = result.folds[0].cells;
  it.summary = Summarise(result.folds[0].summary, dataset.classes);
  return it;
}

}  // namespace

Decisions Describe(const evaluate::Decisions& decisions, std::optional<double> threshold,
                   const table::Dataset& dataset) {
  Decisions reply = {
      threshold, decisions.confusion, decisions.accuracy, decisions.balanced_accuracy, {}};
  for (const auto& [outcome, name] : std::views::zip(decisions.per_class, dataset.classes))
    reply.per_class.push_back({outcome, name});
  return reply;
}

Evaluation Describe(const EvaluationHandle& evaluation) {
  const evaluate::Design& design = evaluation->design;
  const table::Dataset& dataset = design.dataset;
  const auto name = [&](size_t result) { return evaluation->results[result].entrant.name; };
  const auto describe = [&](const evaluate::Result& it) { return DescribeResult(it, *evaluation); };
  const auto compare = [&](const evaluate::Comparison& it) {
    return Comparison{name(it.first), name(it.second), it.auc, it.average_precision, it.accuracy};
  };
  const auto entered = std::span(evaluation->results).first(evaluation->results.size() - 1);
  return {.handle = evaluation,
          .design = design.kind,
          .folds = design.folds,
          .rows = design.rows.size(),
          .repeated_rows = design.repeats,
          .target = dataset.target,
          .classes = dataset.classes,
          .positive = dataset.classes[dataset.positive],
          .features = NamesOf(dataset.features),
          .results = {std::from_range, std::views::transform(entered, describe)},
          .best = name(evaluation->best),
          .baseline = describe(evaluation->results.back()),
          .comparisons = {std::from_range, std::views::transform(evaluation->comparisons, compare)},
          .excluded = dataset.excluded,
          .warnings = evaluation->warnings};
}

}  // namespace credence::jobs
