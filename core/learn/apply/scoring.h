// Predictions as tables.
#pragma once

#include <cstddef>
#include <cstdint>
#include <memory>
#include <span>
#include <string>
#include <vector>

#include "core/base/warning.h"
#include "core/learn/pipeline.h"

namespace credence::learn {

// A text column of names[code] for each of the codes.
table::Column NamedColumn(std::string name, std::span<const uint32_t> codes,
                          std::span<const std::string> names);

// A column of `first` + number for each of the numbers.
table::Column CountingColumn(std::string name, std::span<const uint32_t> numbers, size_t first = 1);

// Adds `predicted` and `p_<class>`, then the identifiers, then any `belief`, `plausibility` (both
// of the predicted class) and `conflict`.
void AddPredictions(table::Table& table, const Predictions& predictions,
                    std::span<const std::string> classes, const table::Table& identifiers);

// Adds the columns. One whose name is taken gets "input_" in front.
void AddInputs(table::Table& table, const table::Table& inputs);

// The rows of these tables, which have the same columns, one table after another.
table::Table Concatenate(std::span<const table::Table> parts);

// Scores the batches of one table in turn, and keeps count.
class Scoring {
 public:
  // `copy` names columns to copy besides the model's identifiers.
  Scoring(std::shared_ptr<const Pipeline> pipeline, std::vector<std::string> copy);

  // `row`, then AddPredictions' columns. Throws as MatchColumns does.
  table::Table Score(const table::Table& batch, const Context& context);

  [[nodiscard]] const Pipeline& GetPipeline() const { return *pipeline_; }
  [[nodiscard]] size_t Rows() const { return rows_; }
  [[nodiscard]] const std::vector<size_t>& Answers() const { return answers_; }  // By class.
  [[nodiscard]] Warnings ListWarnings() const;

 private:
  std::shared_ptr<const Pipeline> pipeline_;
  std::vector<std::string> copy_;
  size_t rows_ = 0;
  std::vector<size_t> answers_;
  std::vector<size_t> unseen_;   // By feature.
  std::vector<size_t> missing_;  // By feature.
};

}  // namespace credence::learn
