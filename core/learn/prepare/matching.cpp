#include "core/learn/prepare/matching.h"

#include <algorithm>
#include <limits>
#include <utility>

#include "core/base/error.h"
#include "core/base/format.h"
#include "core/table/cells.h"

namespace credence::learn {
namespace {

std::string KeyOf(std::string_view name) {
  const std::optional<double> number = table::ParseNumber(table::Trim(name));
  return number ? Format("{}", *number + 0.0) : table::FoldLabel(name);
}

table::Column AsText(const table::Column& column) {
  Dictionary levels;
  std::vector<uint32_t> codes(column.Rows(), table::kMissingCode);
  for (size_t row = 0; row < codes.size(); ++row) {
    if (!column.IsMissing(row)) codes[row] = levels.Add(column.Spell(row));
  }
  return table::TextColumn(column.name, std::move(codes), std::move(levels));
}

table::Column AsNumbers(const table::Column& column, size_t first_row) {
  std::vector<double> numbers(column.Rows(), std::numeric_limits<double>::quiet_NaN());
  for (size_t row = 0; row < numbers.size(); ++row) {
    if (column.IsMissing(row)) continue;
    const std::string_view cell = column.levels[column.codes[row]];
    if (table::IsMissingMark(cell)) continue;
    const std::optional<double> number = table::ParseNumber(cell);
    if (!number) {
      throw BadInput(Format("Row {}, column {}: {} is not a number, and the model needs one.",
                            first_row + row + 1, Quote(column.name), Quote(cell)));
    }
    numbers[row] = *number;
  }
  return table::NumberColumn(column.name, std::move(numbers));
}

NameIndex IndexColumns(const table::Table& table) {
  NameIndex index;
  for (size_t column = 0; column < table.Columns(); ++column) index.Add(table[column].name);
  return index;
}

[[noreturn]] void RefuseMissing(std::span<const std::string_view> missing) {
  constexpr size_t kListed = 12;
  std::string names;
  for (const std::string_view name : missing.first(std::min(missing.size(), kListed))) {
    names += (names.empty() ? "" : ", ") + Quote(name);
  }
  if (missing.size() > kListed) names += Format(" and {} more", missing.size() - kListed);
  throw BadInput(
      Format("The table lacks {} that the model needs: {}.",
             missing.size() == 1 ? "a column" : Format("{} columns", missing.size()), names),
      "join");
}

}  // namespace

void NameIndex::Add(std::string_view name) {
  const uint32_t index = names_.size();
  if (names_.Add(name) != index) return;
  const uint32_t key = keys_.Add(KeyOf(name));
  if (key == name_of_key_.size()) {
    name_of_key_.emplace_back(index);
  } else {
    name_of_key_[key].reset();
  }
}

std::optional<uint32_t> NameIndex::Find(std::string_view text) const {
  if (const auto exact = names_.Find(text)) return exact;
  const auto key = keys_.Find(KeyOf(text));
  return key ? name_of_key_[*key] : std::nullopt;
}

table::Table MatchColumns(const table::Table& table, std::span<const table::ColumnSpec> wanted,
                          size_t first_row) {
  const NameIndex index = IndexColumns(table);
  Dictionary wanted_names;
  for (const table::ColumnSpec& spec : wanted) wanted_names.Add(spec.name);
  std::vector<uint32_t> found;
  std::vector<std::string_view> missing;
  for (const table::ColumnSpec& spec : wanted) {
    // "X" must not stand in for a missing "x" where the model needs both.
    const std::optional<uint32_t> at = index.Find(spec.name);
    if (at && (index[*at] == spec.name || !wanted_names.Find(index[*at]))) {
      found.push_back(*at);
    } else {
      missing.push_back(spec.name);
    }
  }
  if (!missing.empty()) RefuseMissing(missing);

  table::Table matched;
  for (size_t place = 0; place < wanted.size(); ++place) {
    const table::ColumnSpec& spec = wanted[place];
    const table::Column& column = table[found[place]];
    if (column.kind == spec.kind && column.name == spec.name) {
      matched.Add(table.Share(found[place]));
      continue;
    }
    table::Column converted = column.kind == spec.kind ? column
                              : spec.kind == table::ColumnKind::kText
                                  ? AsText(column)
                                  : AsNumbers(column, first_row);
    converted.name = spec.name;
    matched.Add(std::move(converted));
  }
  return matched;
}

table::Table PickColumns(const table::Table& table, std::span<const std::string> names) {
  const NameIndex index = IndexColumns(table);
  table::Table picked;
  for (const std::string& name : names) {
    const std::optional<uint32_t> at = index.Find(name);
    if (at && !picked.Find(index[*at])) picked.Add(table.Share(*at));
  }
  return picked;
}

std::vector<uint32_t> MatchClasses(const table::Column& column,
                                   std::span<const std::string> classes) {
  if (column.kind == table::ColumnKind::kNumber) return MatchClasses(AsText(column), classes);
  NameIndex index;
  for (const std::string& name : classes) index.Add(name);
  std::vector<uint32_t> class_of(column.levels.size());
  for (uint32_t level = 0; level < class_of.size(); ++level) {
    class_of[level] = index.Find(column.levels[level]).value_or(table::kMissingCode);
  }
  std::vector<uint32_t> labels = column.codes;
  for (uint32_t& label : labels) {
    if (label != table::kMissingCode) label = class_of[label];
  }
  return labels;
}

}  // namespace credence::learn
