// Looking at a table that lives in the engine: one that was read, or one that a job returned.
#pragma once

#include "core/jobs/job.h"
#include "core/table/table.h"

namespace credence::jobs {

using TableHandle = Handle<const table::Table>;

struct Table {
  TableHandle handle;
  size_t rows;
  std::vector<table::ColumnSpec> columns;
};

// Null is a missing value.
using Cell = std::variant<std::monostate, double, std::string>;

struct RowRange {
  uint32_t start = 0;
  std::optional<uint32_t> count;  // By default all.
};

struct ViewOptions {
  struct Filter {
    std::string column;
    std::string equals;
  };
  std::vector<Filter> where = {};  // Keeps the rows that match all of these.
  std::string search = {};         // Keeps the rows in which some text cell contains this.
  std::optional<std::string> sort_by;
  bool descending = false;
};

struct NamedCells {
  std::string name;
  std::vector<Cell> cells;
};

// Copies rows out.
Job<std::vector<std::vector<Cell>>> TableRows(const TableHandle& table, const RowRange& range);

// A filtered and sorted copy, to be released by the caller.
Job<Table> ViewTable(const TableHandle& table, const ViewOptions& options, const Context& context);

// A table of a few cells that are at hand.
Job<Table> MakeTable(const std::vector<NamedCells>& columns);

// The header comes with row 0.
Step<Packed<char>> WriteCsv(const TableHandle& table, const RowRange& range,
                            const Context& context);

// A table for a reply. The caller can then page through it, sort it, filter it and export it.
Table Publish(table::Table table);

Cell CellOf(const table::Column& column, size_t row);

}  // namespace credence::jobs
