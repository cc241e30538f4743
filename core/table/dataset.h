// A table with its columns' roles settled: what classifiers and feature selection start from.
#pragma once

#include <cstdint>
#include <string>
#include <vector>

#include "core/base/warning.h"
#include "core/table/table.h"

namespace credence::table {

struct Exclusion {
  std::string column;
  std::string reason;  // One sentence.
};

// Only rows with a label are listed in `labelled`. Folds and samples are lists of row numbers, so
// the values are stored once.
struct Dataset {
  Table features;     // Numeric and nominal columns, shared with the source table.
  Table identifiers;  // Columns that name a row, to be copied into predictions.
  std::string target;
  std::vector<std::string> classes;  // At least two, each with a row.
  uint32_t positive = 0;             // The class that the user is looking for.
  std::vector<uint32_t> labels;      // One for each row: a class or kMissingCode.
  std::vector<uint32_t> labelled;    // Ascending row numbers.
  std::vector<uint32_t> groups;      // Empty, or for each row its group, numbered from 0.
  std::vector<Exclusion> excluded;   // In the table's order.
  Warnings warnings;
};

}  // namespace credence::table
