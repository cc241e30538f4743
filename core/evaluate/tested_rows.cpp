#include "core/evaluate/tested_rows.h"

#include <algorithm>
#include <string>

#include "core/base/indices.h"
#include "core/learn/apply/scoring.h"
#include "core/table/view.h"

namespace credence::evaluate {
namespace {

std::vector<uint32_t> KeptPlaces(const Design& design, const Result& result,
                                 std::span<const uint32_t> answers, const RowFilter& filter) {
  std::vector<uint32_t> places = Sequence(answers.size());
  std::erase_if(places, [&](uint32_t place) {
    const uint32_t label = design.labels[place];
    return filter.actual.value_or(label) != label ||
           filter.predicted.value_or(answers[place]) != answers[place] ||
           (filter.misjudged && answers[place] == label);
  });
  if (filter.misjudged) {
    std::ranges::stable_sort(places, {}, [&](uint32_t place) {
      return result.predictions.probabilities(place, design.labels[place]);
    });
  }
  return places;
}

}  // namespace

table::Table TestedRows(const Evaluation& evaluation, const RowFilter& filter,
                        const Context& context) {
  const Design& design = evaluation.design;
  std::vector<uint32_t> places;
  std::vector<uint32_t> models;
  std::vector<uint32_t> answers;
  for (const size_t index : filter.results) {
    const Result& result = evaluation.results[index];
    const std::vector<uint32_t> decided =
        filter.rule ? learn::Decide(result.predictions.probabilities, design.dataset.positive,
                                    learn::ChooseThreshold(result.curve, *filter.rule))
                    : result.predictions.answers;
    for (const uint32_t place : KeptPlaces(design, result, decided, filter)) {
      places.push_back(place);
      models.push_back(static_cast<uint32_t>(index));
      answers.push_back(decided[place]);
    }
  }
  const size_t width = 4 * design.Classes() + 8 + (filter.features ? design.features.Columns() : 0);
  context.RequireMemory(8.0 * static_cast<double>(places.size()) * static_cast<double>(width),
                        "The table of predictions", "Take one model's at a time.");
  learn::Predictions predictions(places.size(), design.Classes());
  for (size_t row = 0; row < places.size(); ++row) {
    predictions.CopyRow(row, evaluation.results[models[row]].predictions, places[row]);
  }
  predictions.answers = std::move(answers);

  std::vector<std::string> names;
  names.reserve(evaluation.results.size());
  for (const Result& result : evaluation.results) names.push_back(result.entrant.name);
  const std::vector<uint32_t> rows = Gather(design.rows, places);
  table::Table table;
  table.Add(learn::CountingColumn("row", rows));
  table.Add(learn::CountingColumn("fold", Gather(design.fold_of, places)));
  table.Add(learn::NamedColumn("model", models, names));
  table.Add(learn::NamedColumn("actual", Gather(design.labels, places), design.dataset.classes));
  learn::AddPredictions(table, predictions, design.dataset.classes,
                        table::TakeRows(design.identifiers, rows));
  if (filter.features) learn::AddInputs(table, table::TakeRows(design.features, rows));
  return table;
}

}  // namespace credence::evaluate
