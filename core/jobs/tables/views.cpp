#include "core/jobs/tables/views.h"

#include <cmath>

#include "core/base/indices.h"
#include "core/numeric/ratio.h"
#include "core/table/csv_writer.h"
#include "core/table/view.h"

namespace credence::jobs {
namespace {

std::pair<size_t, size_t> Bounds(const RowRange& range, size_t rows) {
  const size_t begin = std::min<size_t>(range.start, rows);
  return {begin, begin + std::min<size_t>(range.count.value_or(UINT32_MAX), rows - begin)};
}

table::Column ColumnOf(const NamedCells& given) {
  if (std::ranges::none_of(
          given.cells, [](const Cell& it) { return std::holds_alternative<std::string>(it); })) {
    return table::NumberColumn(
        given.name, {std::from_range, std::views::transform(given.cells, [](const Cell& it) {
                       return std::holds_alternative<double>(it) ? std::get<double>(it)
                                                                 : numeric::kUndefined;
                     })});
  }
  Dictionary levels;
  std::vector<uint32_t> codes;
  for (const Cell& cell : given.cells) {
    const double* number = std::get_if<double>(&cell);
    const std::string* text = std::get_if<std::string>(&cell);
    codes.push_back(text     ? levels.Add(*text)
                    : number ? levels.Add(table::NumberColumn({}, {*number}).Spell(0))
                             : table::kMissingCode);
  }
  return table::TextColumn(given.name, std::move(codes), std::move(levels));
}

}  // namespace

std::vector<std::vector<Cell>> TableRows(const TableHandle& table, const RowRange& range) {
  const auto [begin, end] = Bounds(range, table->Rows());
  std::vector rows(end - begin, std::vector<Cell>(table->Columns()));
  for (size_t row = begin; row < end; ++row) {
    for (size_t at = 0; at < table->Columns(); ++at)
      rows[row - begin][at] = CellOf((*table)[at], row);
  }
  return rows;
}

Table ViewTable(const TableHandle& table, const ViewOptions& options, const Context& context) {
  const table::Table& whole = *table;
  std::vector<uint32_t> rows = Sequence(whole.Rows());
  for (const auto& [column, equals] : options.where) {
    table::KeepEqual(whole[whole.Require(column, "where")], equals, rows);
  }
  table::KeepContaining(whole, options.search, rows);
  context.Report(0.3);
  if (options.sort_by)
    table::SortRows(whole[whole.Require(*options.sort_by, "sortBy")], options.descending, rows);
  context.RequireMemory(
      8.0 * static_cast<double>(rows.size()) * static_cast<double>(whole.Columns()),
      "This view of the table", "Filter it to fewer rows.");
  return Publish(table::TakeRows(whole, rows));
}

Table MakeTable(const std::vector<NamedCells>& columns) {
  table::Table table;
  for (const NamedCells& column : columns) {
    if (table.Find(column.name) || column.cells.size() != columns.front().cells.size()) {
      throw BadOption("Each column needs a name of its own and as many cells as the others.");
    }
    table.Add(ColumnOf(column));
  }
  return Publish(std::move(table));
}

Packed<char> WriteCsv(const TableHandle& table, const RowRange& range, const Context& context) {
  constexpr size_t kRun = 512;
  const auto [begin, end] = Bounds(range, table->Rows());
  std::vector<std::string> runs((end - begin) / kRun + 1);
  ParallelFor(context, end - begin, kRun, [&](size_t first, size_t last) {
    runs[first / kRun] = table::CsvRows(*table, begin + first, begin + last);
  });
  Packed<char> text(std::from_range, begin == 0 ? table::CsvHeader(*table) : "");
  for (const std::string& run : runs) text.append_range(run);
  return text;
}

Table Publish(table::Table table) {
  const TableHandle handle = Hold(std::move(table));
  return {handle, handle->Rows(), table::SpecsOf(*handle)};
}

Cell CellOf(const table::Column& column, size_t row) {
  if (column.IsMissing(row)) return {};
  if (column.kind == table::ColumnKind::kNumber && std::isfinite(column.numbers[row]))
    return column.numbers[row];
  return column.Spell(row);
}

}  // namespace credence::jobs
