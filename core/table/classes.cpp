#include "core/table/classes.h"

#include <algorithm>
#include <bit>
#include <utility>

#include "core/numeric/quantile.h"
#include "core/table/cells.h"

namespace credence::table {
namespace {

ValueCounts CountNumbers(const std::vector<double>& numbers, size_t enough) {
  constexpr uint64_t kEmpty = UINT64_MAX;  // A NaN.
  const size_t slots = std::bit_ceil(2 * std::min(numbers.size(), enough) + 4);
  const int shift = 64 - std::countr_zero(slots);
  std::vector<uint64_t> seen(slots, kEmpty);
  ValueCounts counts;
  for (const double number : numbers) {
    if (std::isnan(number)) {
      ++counts.missing;
      continue;
    }
    const auto bits = std::bit_cast<uint64_t>(number + 0.0);  // Adding 0 turns -0 into 0.
    auto at = static_cast<size_t>(((bits ^ bits >> 32) * 0x9E3779B97F4A7C15) >> shift);
    while (seen[at] != kEmpty && seen[at] != bits) at = (at + 1) & (slots - 1);
    if (std::exchange(seen[at], bits) == kEmpty && ++counts.distinct > enough) break;
  }
  return counts;
}

std::vector<bool> UsedLevels(const Column& column) {
  std::vector<bool> used(column.levels.size());
  for (const uint32_t code : column.codes) {
    if (code != kMissingCode) used[code] = true;
  }
  return used;
}

}  // namespace

ValueCounts CountValues(const Column& column, size_t enough) {
  if (column.kind == ColumnKind::kNumber) return CountNumbers(column.numbers, enough);
  const std::vector<bool> used = UsedLevels(column);
  return {.missing = static_cast<size_t>(std::ranges::count(column.codes, kMissingCode)),
          .distinct = static_cast<size_t>(std::count(used.begin(), used.end(), true))};
}

Column AsLevels(const Column& column) {
  Dictionary levels;
  std::vector<uint32_t> codes(column.Rows(), kMissingCode);
  if (column.kind == ColumnKind::kText) {
    const std::vector<bool> used = UsedLevels(column);
    std::vector<uint32_t> kept(used.size());
    for (uint32_t code = 0; code < used.size(); ++code) {
      if (used[code]) kept[code] = levels.Add(column.levels[code]);
    }
    for (size_t row = 0; row < codes.size(); ++row) {
      if (!column.IsMissing(row)) codes[row] = kept[column.codes[row]];
    }
    return TextColumn(column.name, std::move(codes), std::move(levels));
  }
  std::vector<uint32_t> rows;
  std::vector<double> values;
  for (uint32_t row = 0; row < codes.size(); ++row) {
    if (column.IsMissing(row)) continue;
    rows.push_back(row);
    values.push_back(column.numbers[row]);
  }
  std::optional<double> previous;
  for (const uint32_t at : numeric::SortedOrder(values)) {
    if (std::exchange(previous, values[at]) != values[at]) levels.Add(column.Spell(rows[at]));
    codes[rows[at]] = levels.size() - 1;
  }
  return TextColumn(column.name, std::move(codes), std::move(levels));
}

std::optional<uint32_t> Classes::Find(std::string_view name) const {
  auto found = std::ranges::find(names, name);
  if (found == names.end()) {
    const std::string key = FoldLabel(name);
    const auto number = ParseNumber(key);
    found = std::ranges::find_if(names, [&](const std::string& other) {
      return FoldLabel(other) == key || (number && ParseNumber(other) == number);
    });
  }
  if (found == names.end()) return std::nullopt;
  return static_cast<uint32_t>(found - names.begin());
}

Classes ReadClasses(const Column& column, Warnings& warnings) {
  Column labels = AsLevels(column);
  if (auto warning = MergeSpellings(labels)) warnings.push_back(*std::move(warning));
  Classes classes = {.names = {},
                     .counts = std::vector<size_t>(labels.levels.size()),
                     .labels = std::move(labels.codes)};
  for (uint32_t code = 0; code < labels.levels.size(); ++code) {
    classes.names.emplace_back(labels.levels[code]);
  }
  for (const uint32_t label : classes.labels) {
    if (label != kMissingCode) ++classes.counts[label];
  }
  return classes;
}

}  // namespace credence::table
