#include "core/table/read/layout.h"

#include <algorithm>
#include <array>
#include <utility>

#include "core/base/error.h"
#include "core/base/format.h"
#include "core/table/cells.h"

namespace credence::table::reading {
namespace {

void MakeNamesDistinct(std::vector<ColumnPlan>& columns) {
  Dictionary written;
  for (const ColumnPlan& column : columns) written.Add(column.name);
  std::vector<size_t> uses(written.size());
  for (size_t index = 0; index < columns.size(); ++index) {
    std::string& name = columns[index].name;
    const uint32_t code = written.Add(name);
    if (++uses[code] == 1 && !name.empty()) continue;
    std::string fresh =
        name.empty() ? Format("column{}", index + 1) : Format("{}_{}", name, uses[code]);
    while (written.Find(fresh)) fresh += '_';
    written.Add(fresh);
    name = std::move(fresh);
  }
}

}  // namespace

void CheckColumnCount(size_t columns) {
  if (columns <= kMaxColumns) return;
  throw TooLarge(Format("The table has {} columns, and the limit is {}.", columns, kMaxColumns));
}

Layout MakeLayout(std::vector<ColumnPlan> columns, const ReadOptions& options) {
  CheckColumnCount(columns.size());
  MakeNamesDistinct(columns);
  Layout layout = {.columns = std::move(columns)};
  for (ColumnPlan& column : layout.columns) {
    const auto given = options.kinds.find(column.name);
    if (given != options.kinds.end() || options.text) {
      column.kind = given != options.kinds.end() ? given->second : ColumnKind::kText;
      column.settled = true;
    }
    if (column.kind == ColumnKind::kNumber) column.declared.reset();
    column.slot = column.kind == ColumnKind::kNumber ? layout.numbers++ : layout.texts++;
  }
  return layout;
}

bool IsMissingNumber(std::string_view cell) {
  static constexpr std::array<std::string_view, 17> kMarks = {
      "-",   "--",   "–",    "—",    ".",     "..",      "na",      "n.a.", "N.A.",
      "nil", "None", "none", "-nan", "#NUM!", "#DIV/0!", "#VALUE!", "#REF!"};
  return IsMissingMark(cell) || std::ranges::contains(kMarks, cell);
}

bool IsDigitId(std::string_view cell) {
  constexpr std::string_view kLargestExact = "9007199254740991";
  if (cell.starts_with('-')) cell.remove_prefix(1);
  if (cell.size() < 2 || !std::ranges::all_of(cell, IsDigit)) return false;
  return cell.front() == '0' ||
         std::pair(cell.size(), cell) > std::pair(kLargestExact.size(), kLargestExact);
}

bool AreSlips(size_t words, size_t numbers) {
  return words == 0 || (numbers >= 3 && words <= std::max<size_t>(1, numbers / 50));
}

}  // namespace credence::table::reading
