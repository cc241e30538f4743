#include "core/table/table.h"

#include <algorithm>
#include <ranges>
#include <utility>

#include "core/base/error.h"
#include "core/base/format.h"

namespace credence::table {

std::string Column::Spell(size_t row) const {
  if (IsMissing(row)) return {};
  if (kind == ColumnKind::kText) return std::string(levels[codes[row]]);
  // The shortest spelling of 100000 is 1e+05, which is no way to write an id.
  const double number = numbers[row];
  const bool whole = std::abs(number) < 0x1p53 && number == std::floor(number);
  return whole ? Format("{}", static_cast<int64_t>(number)) : Format("{}", number);
}

Column NumberColumn(std::string name, std::vector<double> numbers) {
  return {.name = std::move(name), .kind = ColumnKind::kNumber, .numbers = std::move(numbers)};
}

Column TextColumn(std::string name, std::vector<uint32_t> codes, Dictionary levels) {
  return {.name = std::move(name),
          .kind = ColumnKind::kText,
          .codes = std::move(codes),
          .levels = std::move(levels)};
}

void Table::Add(Column column) { Add(std::make_shared<const Column>(std::move(column))); }

void Table::Add(std::shared_ptr<const Column> column) {
  Ensure(columns_.empty() || column->Rows() == Rows(), "columns are equally long");
  Ensure(names_.Add(column->name) == columns_.size(), "column names are distinct");
  columns_.push_back(std::move(column));
}

std::optional<size_t> Table::Find(std::string_view name) const { return names_.Find(name); }

size_t Table::Require(std::string_view name, std::string option) const {
  if (const auto index = Find(name)) return *index;
  constexpr uint32_t kListed = 12;
  std::string names;
  for (uint32_t i = 0; i < std::min(names_.size(), kListed); ++i) {
    names += (i == 0 ? "" : ", ") + Quote(names_[i]);
  }
  if (Columns() > kListed) names += Format(" and {} more", Columns() - kListed);
  throw BadOption(Format("There is no column {}. The table has {}.", Quote(name), names),
                  std::move(option));
}

std::vector<ColumnSpec> SpecsOf(const Table& table) {
  std::vector<ColumnSpec> specs(table.Columns());
  for (size_t at = 0; at < specs.size(); ++at) specs[at] = {table[at].name, table[at].kind};
  return specs;
}

std::vector<std::string> NamesOf(const Table& table) {
  return {std::from_range, std::views::transform(SpecsOf(table), &ColumnSpec::name)};
}

}  // namespace credence::table
