#include "core/table/read/kinds.h"

#include <cmath>
#include <utility>

namespace credence::table::reading {
namespace {

struct Tally {
  size_t words = 0;
  size_t digit_ids = 0;
  size_t fractions = 0;
  size_t plain = 0;   // Numbers that read the same with either mark.
  size_t points = 0;  // Numbers only if the mark is a point, such as 1.5 or 1,234.5.
  size_t commas = 0;
  size_t twofold = 0;  // 1,234 and 1.234.
  const Record* first_twofold = nullptr;

  [[nodiscard]] bool IsNumeric() const {
    return AreSlips(words, plain + points + commas + twofold) && (digit_ids == 0 || fractions > 0);
  }
};

Tally TallyColumn(std::span<const Record> rows, size_t column, std::optional<char> decimal) {
  Tally tally;
  for (const Record& row : rows) {
    if (column >= row.cells.size() || IsMissingNumber(row.cells[column])) continue;
    const std::string_view cell = row.cells[column];
    const auto point = decimal == ',' ? std::nullopt : ParseNumber(cell, '.');
    const auto comma = decimal == '.' ? std::nullopt : ParseNumber(cell, ',');
    if (!point && !comma) {
      ++tally.words;
      continue;
    }
    const double value = point ? *point : comma.value_or(0);
    tally.fractions += value != std::floor(value) ? 1 : 0;
    tally.digit_ids += IsDigitId(cell) ? 1 : 0;
    if (!point || !comma) {
      ++(point ? tally.points : tally.commas);
    } else if (point == comma) {
      ++tally.plain;
    } else if (tally.twofold++ == 0) {
      tally.first_twofold = &row;
    }
  }
  return tally;
}

// Where commas separate fields, a comma in a number groups thousands. Semicolons go with decimal
// commas, so there 1.234 among whole numbers is in doubt too.
bool IsInDoubt(const Tally& tally, size_t column, char separator) {
  if (tally.twofold == 0 || separator == ',') return false;
  const bool has_comma = tally.first_twofold->cells[column].contains(',');
  return has_comma || (separator == ';' && tally.plain > 0);
}

}  // namespace

Guess GuessKinds(std::vector<std::string> names, std::span<const Record> rows, char separator,
                 const ReadOptions& options) {
  CheckColumnCount(names.size());
  std::vector<Tally> tallies;
  size_t points = 0;
  size_t commas = 0;
  for (size_t column = 0; column < names.size(); ++column) {
    const Tally& tally = tallies.emplace_back(TallyColumn(rows, column, options.decimal));
    points += tally.IsNumeric() ? tally.points : 0;
    commas += tally.IsNumeric() ? tally.commas : 0;
  }
  const char decimal = options.decimal.value_or(commas > points ? ',' : '.');

  std::vector<ColumnPlan> columns;
  for (size_t column = 0; column < names.size(); ++column) {
    const Tally& tally = tallies[column];
    const char own_decimal = tally.commas > tally.points ? ',' : '.';
    columns.push_back({.name = std::move(names[column]),
                       .kind = tally.IsNumeric() ? ColumnKind::kNumber : ColumnKind::kText,
                       .decimal = tally.commas == tally.points ? decimal : own_decimal});
  }
  Layout layout = MakeLayout(std::move(columns), options);
  if (options.decimal) return {.layout = std::move(layout), .decimal = decimal};

  const bool shown = points + commas > 0;
  layout.other_decimal = shown || separator == ',' ? OtherDecimal::kNumber : OtherDecimal::kUnknown;
  for (size_t column = 0; column < tallies.size() && !shown; ++column) {
    const ColumnPlan& plan = layout.columns[column];
    if (plan.kind != ColumnKind::kNumber || !IsInDoubt(tallies[column], column, separator))
      continue;
    const Record& row = *tallies[column].first_twofold;
    throw RowFault(&row.text.front(), DescribeAmbiguousNumber(plan.name, row.cells[column]),
                   "decimal");
  }
  return {.layout = std::move(layout), .decimal = decimal};
}

}  // namespace credence::table::reading
