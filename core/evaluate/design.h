// Which rows each model is trained on, and which it is tested on.
#pragma once

#include <cstddef>
#include <cstdint>
#include <vector>

#include "core/base/random.h"
#include "core/table/dataset.h"

namespace credence::evaluate {

struct Design {
  enum class Kind { kFolds, kSplit, kTest };

  Kind kind = Kind::kFolds;
  table::Dataset dataset;  // With its repeated rows grouped, and the design's warnings added.
  size_t repeats = 0;

  // Where the tested rows are: the dataset's own tables, or those of a test table.
  table::Table features = {};
  table::Table identifiers = {};

  // For each tested row, ascending: its number in those tables, its class and its fold. `groups` is
  // as in Examples.
  std::vector<uint32_t> rows = {};
  std::vector<uint32_t> labels = {};
  std::vector<uint32_t> fold_of = {};
  std::vector<uint32_t> groups = {};
  uint32_t folds = 1;

  [[nodiscard]] uint32_t Classes() const { return static_cast<uint32_t>(dataset.classes.size()); }

  // Rows of the dataset.
  [[nodiscard]] std::vector<uint32_t> TrainingRows(uint32_t fold) const;

  // Places in `rows`.
  [[nodiscard]] std::vector<uint32_t> TestedPlaces(uint32_t fold) const;
};

// Stratified, with groups and repeated rows whole. There are fewer folds than asked for only if
// there are fewer groups. These throw Error(kBadInput) if some training part would have one class.
Design CrossValidation(table::Dataset dataset, uint32_t folds, Random random);
Design RandomSplit(table::Dataset dataset, double training_share, Random random);

// Matches the test table's columns and classes by name. Its rows with no label, or with a class
// that the dataset lacks, are left out with a warning.
Design TestTable(table::Dataset dataset, const table::Table& test);

// Deals the labels out again among the labelled rows.
void ShuffleLabels(table::Dataset& dataset, Random random);

}  // namespace credence::evaluate
