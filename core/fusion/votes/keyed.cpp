#include "core/fusion/votes/keyed.h"

#include <algorithm>
#include <cmath>
#include <optional>

#include "core/base/error.h"
#include "core/base/format.h"
#include "core/fusion/read/column_names.h"
#include "core/table/cells.h"

namespace credence::fusion {
namespace {

// The first column that is named for one of the roles, or else the first of all, other than `used`.
size_t ChooseColumn(const table::Table& table, std::initializer_list<VoteRole> roles,
                    std::optional<size_t> used) {
  for (const VoteRole role : roles) {
    for (const size_t column : ColumnsNamedFor(table, role)) {
      if (column != used) return column;
    }
  }
  return used == 0 ? 1 : 0;
}

// The score of each level of a column, if it holds scores.
std::vector<double> ReadScores(const table::Column& column, bool has_header) {
  const std::string name = table::FoldLabel(column.name);
  if (has_header && name != "spamicity" && name != "score") return {};
  std::vector<double> scores;
  for (uint32_t level = 0; level < column.levels.size(); ++level) {
    const std::string_view text = column.levels[level];
    const bool blank = text == "-" || table::IsMissingMark(text);
    const char decimal = !text.contains(',') ? '.' : ',';
    scores.push_back(blank ? NAN : table::ParseNumber(text, decimal).value_or(-1));
    if (scores.back() < 0 || scores.back() > 1) return {};
  }
  return scores;
}

void Join(const Votes& votes, const NamedTable& source, Keyed& keyed) {
  const table::Table table = AsText(source.table);
  if (table.Columns() < 2 || table.Rows() == 0) {
    throw BadInput(Format("{} needs rows with an item and its value.", source.name));
  }
  size_t id = ChooseColumn(table, {VoteRole::kItem}, std::nullopt);
  // In "hostid, hostname" and "id, url" both are named like items.
  if (id == 1 && table.Columns() == 2 && !votes.items->levels.Find(table[1].Spell(0))) id = 0;
  const size_t value = ChooseColumn(table, {VoteRole::kTruth, VoteRole::kLabel}, id);
  const size_t score = std::max(id, value) + 1;
  const std::vector<double> scores =
      score < table.Columns() ? ReadScores(table[score], HasHeader(table)) : std::vector<double>();
  if (!scores.empty()) keyed.scores.resize(votes.Items(), NAN);

  bool matched = false;
  for (size_t row = 0; row < table.Rows(); ++row) {
    if (table[id].IsMissing(row) || table[value].IsMissing(row)) continue;
    const std::string_view key = table[id].levels[table[id].codes[row]];
    const std::string_view text = table[value].levels[table[value].codes[row]];
    const std::optional<uint32_t> item = votes.items->levels.Find(key);
    if (!item) {
      ++keyed.unmatched;
      continue;
    }
    matched = true;
    uint32_t& code = keyed.values.codes[*item];
    if (code != table::kMissingCode && LabelKey(keyed.values.levels[code]) != LabelKey(text)) {
      throw BadInput(Format("{} gives item {} both {} and {}. Keep one.", source.name, Quote(key),
                            Quote(keyed.values.levels[code]), Quote(text)));
    }
    code = keyed.values.levels.Add(text);
    if (!scores.empty() && !table[score].IsMissing(row)) {
      keyed.scores[*item] = scores[table[score].codes[row]];
    }
  }
  if (matched) return;
  throw BadInput(
      Format("{} has no item in common with the votes: its ids look like {}, and theirs "
             "like {}.",
             source.name, Quote(table[id].Spell(0)), Quote(votes.items->levels[0])));
}

}  // namespace

Keyed JoinToItems(const Votes& votes, std::span<const NamedTable> tables) {
  Keyed keyed = {table::TextColumn("", std::vector(votes.Items(), table::kMissingCode), {}), {}};
  for (const NamedTable& table : tables) Join(votes, table, keyed);
  return keyed;
}

}  // namespace credence::fusion
