// What each column of a table is for, and adding those of another.
#pragma once

#include "core/jobs/tables/views.h"
#include "core/table/join.h"
#include "core/table/roles.h"

namespace credence::jobs {

struct ColumnReport : table::ColumnSpec {
  table::Role role;
  // Why it is left out or, for a feature in `keep`, why it would have been.
  std::optional<std::string> reason;
  size_t missing;
  size_t distinct;
};

struct ClassCount {
  std::string name;
  size_t count;
};

struct Inspection {
  size_t rows;
  std::vector<ColumnReport> columns;
  // Absent, with no classes, where none was named and none can be guessed.
  std::optional<std::string> target;
  std::optional<std::string> positive;
  std::vector<ClassCount> classes;
  std::vector<table::Exclusion> excluded;
  std::optional<table::Obstacle> problem;  // Why no model can be learned with these roles.
  Warnings warnings;
};

struct JoinedTable : Table {
  std::string left_key;
  std::string right_key;
  size_t matched;  // The rows of the left table that found theirs in the right one.
  Warnings warnings;
};

// Describes each column and settles its role, as `evaluate`, `train` and `select` would.
Job<Inspection> Inspect(const TableHandle& table, const table::RoleOptions& options,
                        const Context& context);

// Every row of `left`, with the columns of the row of `right` that has the same id. The result does
// not need either table to stay. Where the ids are in doubt, the error's option is `on`.
Job<JoinedTable> JoinTables(const TableHandle& left, const TableHandle& right,
                            const table::JoinKeys& keys, const Context& context);

std::vector<ClassCount> CountsOf(const table::Classes& classes);

}  // namespace credence::jobs
