#include "core/table/read/block.h"

#include "core/base/format.h"
#include "core/table/cells.h"

namespace credence::table::reading {

RowFault::RowFault(const char* row, const std::string& message, std::string option)
    : Error(ErrorCode::kBadInput, message, std::move(option)), row_(row) {}

void Block::Reset(const Layout& new_layout, size_t max_rows) {
  layout = &new_layout;
  rows = 0;
  numbers.resize(max_rows * layout->numbers);
  texts.resize(max_rows * layout->texts);
  unescaped = {};
  oddities.clear();
  has_digit_ids.assign(layout->columns.size(), false);
  unforeseen.clear();
}

void Block::SetNumber(size_t column, std::string_view cell) {
  const ColumnPlan& plan = layout->columns[column];
  std::optional<double> value = ParseNumber(cell, plan.decimal);
  if (layout->other_decimal != OtherDecimal::kWord && (!value || cell.contains(','))) {
    const auto other = ParseNumber(cell, plan.decimal == '.' ? ',' : '.');
    if (value && other && layout->other_decimal == OtherDecimal::kUnknown) {
      throw RowFault(row, DescribeAmbiguousNumber(plan.name, cell), "decimal");
    }
    if (!value) value = other;
  }
  row_numbers[plan.slot] = value.value_or(kMissing);
  if (IsDigitId(cell)) has_digit_ids[column] = true;
  if (!value && !IsMissingNumber(cell)) {
    oddities.push_back({.kind = Oddity::Kind::kWord, .column = column, .row = row, .text = cell});
  }
}

void Block::SetMissing(size_t column) {
  const ColumnPlan& plan = layout->columns[column];
  if (plan.kind == ColumnKind::kNumber) {
    row_numbers[plan.slot] = kMissing;
  } else {
    row_texts[plan.slot] = {};
  }
}

std::string DescribeAmbiguousNumber(std::string_view column, std::string_view cell) {
  return Format(
      ", column {}: {} may hold a decimal mark or a thousands mark. Set the decimal mark to point "
      "or comma.",
      Quote(column), Quote(cell));
}

}  // namespace credence::table::reading
