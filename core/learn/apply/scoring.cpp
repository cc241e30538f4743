#include "core/learn/apply/scoring.h"

#include <utility>

#include "core/base/indices.h"
#include "core/learn/wording.h"

namespace credence::learn {
namespace {

template <typename Cell>
table::Column ColumnOf(std::string name, size_t rows, const Cell& cell) {
  std::vector<double> numbers(rows);
  for (size_t row = 0; row < rows; ++row) numbers[row] = cell(row);
  return table::NumberColumn(std::move(name), std::move(numbers));
}

void AddUnlessTaken(table::Table& table, std::shared_ptr<const table::Column> column,
                    std::string_view prefix) {
  if (!table.Find(column->name)) {
    table.Add(std::move(column));
    return;
  }
  table::Column renamed = *column;
  while (table.Find(renamed.name)) renamed.name.insert(0, prefix);
  table.Add(std::move(renamed));
}

void AddEvidence(table::Table& table, const Predictions& predictions) {
  const Matrix<double>& evidence = predictions.evidence;
  const size_t classes = predictions.probabilities.Columns();
  const auto add = [&](const char* name, const auto& cell) {
    AddUnlessTaken(table, std::make_shared<table::Column>(ColumnOf(name, evidence.Rows(), cell)),
                   "model_");
  };
  add("belief", [&](size_t row) { return evidence(row, predictions.answers[row]); });
  add("plausibility",
      [&](size_t row) { return evidence(row, classes + predictions.answers[row]); });
  add("conflict", [&](size_t row) { return evidence(row, 2 * classes); });
}

}  // namespace

table::Column NamedColumn(std::string name, std::span<const uint32_t> codes,
                          std::span<const std::string> names) {
  Dictionary levels;
  for (const std::string& level : names) levels.Add(level);
  return table::TextColumn(std::move(name), {codes.begin(), codes.end()}, std::move(levels));
}

table::Column CountingColumn(std::string name, std::span<const uint32_t> numbers, size_t first) {
  return ColumnOf(std::move(name), numbers.size(),
                  [&](size_t row) { return static_cast<double>(first) + numbers[row]; });
}

void AddPredictions(table::Table& table, const Predictions& predictions,
                    std::span<const std::string> classes, const table::Table& identifiers) {
  table.Add(NamedColumn("predicted", predictions.answers, classes));
  for (size_t of_class = 0; of_class < classes.size(); ++of_class) {
    table.Add(ColumnOf("p_" + classes[of_class], predictions.answers.size(),
                       [&](size_t row) { return predictions.probabilities(row, of_class); }));
  }
  AddInputs(table, identifiers);
  if (predictions.evidence.Rows() > 0) AddEvidence(table, predictions);
}

void AddInputs(table::Table& table, const table::Table& inputs) {
  for (size_t column = 0; column < inputs.Columns(); ++column) {
    AddUnlessTaken(table, inputs.Share(column), "input_");
  }
}

table::Table Concatenate(std::span<const table::Table> parts) {
  table::Table whole;
  for (size_t index = 0; index < parts.front().Columns(); ++index) {
    table::Column column = {.name = parts.front()[index].name, .kind = parts.front()[index].kind};
    for (const table::Table& part : parts) {
      const table::Column& from = part[index];
      column.numbers.append_range(from.numbers);
      for (const uint32_t code : from.codes) {
        column.codes.push_back(code == table::kMissingCode ? code
                                                           : column.levels.Add(from.levels[code]));
      }
    }
    whole.Add(std::move(column));
  }
  return whole;
}

Scoring::Scoring(std::shared_ptr<const Pipeline> pipeline, std::vector<std::string> copy)
    : pipeline_(std::move(pipeline)),
      copy_(std::move(copy)),
      answers_(pipeline_->classes.size()),
      unseen_(pipeline_->encoder.Features().size()),
      missing_(unseen_.size()) {}

table::Table Scoring::Score(const table::Table& batch, const Context& context) {
  const table::Table features = MatchColumns(batch, pipeline_->encoder.Specs(), rows_);
  std::vector<std::string> copied = pipeline_->identifiers;
  for (const std::string& name : copy_) copied.push_back(batch[batch.Require(name, "copy")].name);

  const std::vector<uint32_t> rows = Sequence(batch.Rows());
  const Predictions predictions = pipeline_->Predict(features, rows, context);
  table::Table table;
  table.Add(CountingColumn("row", rows, rows_ + 1));
  AddPredictions(table, predictions, pipeline_->classes, PickColumns(batch, copied));

  rows_ += rows.size();
  for (const uint32_t answer : predictions.answers) ++answers_[answer];
  for (size_t feature = 0; feature < unseen_.size(); ++feature) {
    unseen_[feature] += predictions.unseen[feature];
    const table::Column& column = features[feature];
    for (const uint32_t row : rows) missing_[feature] += column.IsMissing(row) ? 1 : 0;
  }
  return table;
}

Warnings Scoring::ListWarnings() const {
  constexpr size_t kMostWarnings = 10;
  constexpr size_t kTellingRows = 10;
  Warnings warnings;
  for (size_t feature = 0; feature < unseen_.size() && warnings.size() < kMostWarnings; ++feature) {
    const std::string& name = pipeline_->encoder.Features()[feature].column.name;
    if (unseen_[feature] > 0) {
      warnings.push_back(wording::UnseenCategory(name, unseen_[feature], rows_));
    } else if (missing_[feature] == rows_ && rows_ >= kTellingRows) {
      warnings.push_back(wording::EmptyColumn(name));
    }
  }
  return warnings;
}

}  // namespace credence::learn
