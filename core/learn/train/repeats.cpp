#include "core/learn/train/repeats.h"

#include <algorithm>
#include <bit>
#include <cmath>
#include <span>
#include <utility>

#include "core/base/indices.h"
#include "core/learn/pipeline.h"
#include "core/learn/wording.h"

namespace credence::learn {
namespace {

constexpr uint32_t kNone = UINT32_MAX;

uint64_t Fold(uint64_t hash, uint64_t bits) {
  hash = (hash ^ bits) * 0x9E3779B97F4A7C15;
  hash = (hash ^ (hash >> 32)) * 0xBF58476D1CE4E5B9;
  return hash ^ (hash >> 29);
}

// Equal for 0 and -0, and for all missing values.
uint64_t BitsOf(double number) {
  return std::isnan(number) ? UINT64_MAX : std::bit_cast<uint64_t>(number + 0.0);
}

[[gnu::noinline]] void FoldColumn(const table::Column& column, std::span<uint64_t> hashes) {
  if (column.kind == table::ColumnKind::kNumber) {
    for (size_t row = 0; row < hashes.size(); ++row) {
      hashes[row] = Fold(hashes[row], BitsOf(column.numbers[row]));
    }
    return;
  }
  std::vector<uint64_t> of_level(column.levels.size() + 1, 1);
  for (uint32_t level = 0; level < column.levels.size(); ++level) {
    for (const char byte : column.levels[level]) {
      of_level[level] = Fold(of_level[level], static_cast<uint8_t>(byte));
    }
  }
  for (size_t row = 0; row < hashes.size(); ++row) {
    hashes[row] = Fold(hashes[row], of_level[std::min(column.codes[row], column.levels.size())]);
  }
}

// Each of `rows` that repeats an earlier one, with the first of its kind.
std::vector<std::pair<uint32_t, uint32_t>> FindRepeats(std::span<const uint64_t> hashes,
                                                       std::span<const uint32_t> rows) {
  std::vector<uint32_t> slots(std::bit_ceil(2 * rows.size()), kNone);
  const size_t mask = slots.size() - 1;
  std::vector<std::pair<uint32_t, uint32_t>> repeats;
  for (const uint32_t row : rows) {
    size_t slot = static_cast<size_t>(hashes[row]) & mask;
    while (slots[slot] != kNone && hashes[slots[slot]] != hashes[row]) slot = (slot + 1) & mask;
    if (slots[slot] == kNone) {
      slots[slot] = row;
    } else {
      repeats.emplace_back(row, slots[slot]);
    }
  }
  return repeats;
}

// Whether the product of the columns' counts of distinct values is at most `limit`.
bool HasFewCombinations(const table::Dataset& dataset, size_t limit) {
  for (size_t index = 0; index < dataset.features.Columns(); ++index) {
    std::vector<uint64_t> hashes(dataset.labels.size());
    FoldColumn(dataset.features[index], hashes);
    limit /= dataset.labelled.size() - FindRepeats(hashes, dataset.labelled).size();
    if (limit == 0) return false;
  }
  return true;
}

}  // namespace

std::vector<uint64_t> HashRows(const table::Table& table) {
  std::vector<uint64_t> hashes(table.Rows(), 1);
  for (size_t column = 0; column < table.Columns(); ++column) FoldColumn(table[column], hashes);
  return hashes;
}

size_t GroupRepeats(table::Dataset& dataset) {
  // Copies of one column's values would always count as few combinations, so they must be far
  // fewer than the rows.
  constexpr size_t kRowsPerCombination = 10;
  const auto repeats = FindRepeats(HashRows(dataset.features), dataset.labelled);
  if (repeats.empty()) return 0;
  const size_t rows = dataset.labelled.size();
  if (HasFewCombinations(dataset,
                         dataset.features.Columns() > 1 ? rows : rows / kRowsPerCombination)) {
    dataset.warnings.push_back(wording::FewCombinations());
    return 0;
  }

  if (dataset.groups.empty()) dataset.groups = Sequence(dataset.labels.size());
  std::vector<uint32_t> parents = Sequence(std::ranges::max(dataset.groups) + 1);
  const auto root = [&](uint32_t group) {
    while (parents[group] != group) group = parents[group] = parents[parents[group]];
    return group;
  };
  for (const auto& [row, first] : repeats) {
    const uint32_t joined = root(dataset.groups[first]);
    parents[root(dataset.groups[row])] = joined;
  }
  for (uint32_t& group : dataset.groups) group = root(group);
  return repeats.size();
}

}  // namespace credence::learn
