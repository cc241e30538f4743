#include "core/jobs/classify/predictions.h"

#include <cmath>

#include "core/learn/apply/explanation.h"
#include "core/numeric/quantile.h"
#include "core/table/view.h"

namespace credence::jobs {

Predictions PredictTable(const ModelHandle& model, const TableHandle& table,
                         const CopyOptions& options, const Context& context) {
  const ScoringHandle scoring = OpenScoring(model, options);
  const Table scored = Publish(scoring->Score(*table, context));
  return {CountScored(scoring), scored};
}

Explanation ExplainRow(const ModelHandle& model, const TableHandle& table, const RowChoice& options,
                       const Context& context) {
  const uint32_t row = options.row - 1;
  if (row >= table->Rows()) {
    throw BadOption(
        Format("row must be a whole number from 1 to {}, not \"{}\".", table->Rows(), options.row),
        "row");
  }
  const table::Table values =
      learn::MatchColumns(TakeRows(*table, {&row, 1}), model->encoder.Specs(), row);
  const learn::Explanation why = Explain(*model, values, 0, context);
  const std::vector<double> sizes(
      std::from_range, std::views::transform(why.effects, [](double it) { return std::abs(it); }));

  Explanation reply = {options,
                       model->classes[why.answer],
                       model->classes[why.of_class],
                       why.probability,
                       why.typical_probability,
                       {},
                       {}};
  for (const auto [label, distance] : std::views::zip(why.cell_labels, why.cell_distances)) {
    reply.cells.push_back({model->classes[label], distance, {}});
  }
  for (const uint32_t at : numeric::Largest(sizes, SIZE_MAX)) {
    reply.features.push_back(
        {values[at].name, CellOf(values[at], 0), CellOf(why.typical[at], 0), why.effects[at]});
    for (size_t cell = 0; cell < reply.cells.size(); ++cell)
      reply.cells[cell].values.push_back(CellOf(why.cells[at], cell));
  }
  return reply;
}

std::vector<table::ColumnSpec> ModelColumns(const ModelHandle& model) {
  return model->encoder.Specs();
}

ScoringHandle OpenScoring(const ModelHandle& model, const CopyOptions& options) {
  return Hold(learn::Scoring(model, options.copy));
}

TableHandle ScoreBatch(const ScoringHandle& scoring, const TableHandle& batch,
                       const Context& context) {
  return Hold(scoring->Score(*batch, context));
}

PredictionCounts CountScored(const ScoringHandle& scoring) {
  PredictionCounts counts = {scoring->Rows(), {}, scoring->ListWarnings()};
  for (const auto& [name, rows] :
       std::views::zip(scoring->GetPipeline().classes, scoring->Answers()))
    counts.predicted.push_back({name, rows});
  return counts;
}

Table JoinBatches(const std::vector<TableHandle>& batches) {
  Ensure(!batches.empty(), "a file has a batch");
  const auto tables = std::views::transform(batches, [](const TableHandle& it) { return *it; });
  return Publish(learn::Concatenate(std::ranges::to<std::vector>(tables)));
}

}  // namespace credence::jobs
