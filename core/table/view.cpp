#include "core/table/view.h"

#include <algorithm>
#include <tuple>
#include <utility>

#include "core/base/indices.h"

namespace credence::table {
namespace {

char Lower(char character) {
  return character >= 'A' && character <= 'Z' ? static_cast<char>(character - 'A' + 'a')
                                              : character;
}

// Each level's place in sorted order.
std::vector<double> RankLevels(const Dictionary& levels) {
  std::vector<std::tuple<size_t, std::string_view, uint32_t>> keys;
  keys.reserve(levels.size());
  for (uint32_t code = 0; code < levels.size(); ++code) {
    const std::string_view text = levels[code];
    const bool digits = text.find_first_not_of("0123456789") == std::string_view::npos;
    keys.emplace_back(digits ? text.size() : SIZE_MAX, text, code);
  }
  std::ranges::sort(keys);
  std::vector<double> ranks(levels.size());
  for (uint32_t rank = 0; rank < keys.size(); ++rank) ranks[std::get<2>(keys[rank])] = rank;
  return ranks;
}

template <typename T>
std::vector<T> Gather(const std::vector<T>& values, std::span<const uint32_t> rows) {
  std::vector<T> taken(rows.size());
  std::ranges::transform(rows, taken.begin(), [&](uint32_t row) { return values[row]; });
  return taken;
}

}  // namespace

Table TakeRows(const Table& table, std::span<const uint32_t> rows) {
  Table taken;
  for (size_t index = 0; index < table.Columns(); ++index) {
    const Column& column = table[index];
    taken.Add(column.kind == ColumnKind::kNumber
                  ? NumberColumn(column.name, Gather(column.numbers, rows))
                  : TextColumn(column.name, Gather(column.codes, rows), column.levels));
  }
  return taken;
}

void KeepEqual(const Column& column, std::string_view value, std::vector<uint32_t>& rows) {
  if (column.kind == ColumnKind::kNumber || value.empty()) {
    std::erase_if(rows, [&](uint32_t row) { return column.Spell(row) != value; });
    return;
  }
  const auto code = column.levels.Find(value);
  std::erase_if(rows, [&](uint32_t row) { return column.codes[row] != code; });
}

void KeepContaining(const Table& table, std::string_view text, std::vector<uint32_t>& rows) {
  if (text.empty()) return;
  std::vector<bool> found(table.Rows());
  for (size_t index = 0; index < table.Columns(); ++index) {
    const Column& column = table[index];
    if (column.kind != ColumnKind::kText) continue;
    std::vector<bool> matches(column.levels.size());
    for (uint32_t code = 0; code < column.levels.size(); ++code) {
      matches[code] = !std::ranges::search(column.levels[code], text, {}, Lower, Lower).empty();
    }
    for (const uint32_t row : rows) {
      if (!column.IsMissing(row) && matches[column.codes[row]]) found[row] = true;
    }
  }
  std::erase_if(rows, [&](uint32_t row) { return !found[row]; });
}

void SortRows(const Column& column, bool descending, std::vector<uint32_t>& rows) {
  const std::vector<double> ranks = RankLevels(column.levels);
  const auto missing =
      std::ranges::stable_partition(rows, [&](uint32_t row) { return !column.IsMissing(row); });
  std::vector<std::pair<double, uint32_t>> keyed;
  keyed.reserve(rows.size() - missing.size());
  for (const uint32_t row : std::span(rows.begin(), missing.begin())) {
    const double key =
        column.kind == ColumnKind::kNumber ? column.numbers[row] : ranks[column.codes[row]];
    keyed.emplace_back(descending ? -key : key, row);
  }
  std::ranges::stable_sort(keyed, {}, &std::pair<double, uint32_t>::first);
  std::ranges::transform(keyed, rows.begin(), &std::pair<double, uint32_t>::second);
}

}  // namespace credence::table
