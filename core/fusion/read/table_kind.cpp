#include "core/fusion/read/table_kind.h"

#include <algorithm>

#include "core/base/error.h"
#include "core/fusion/read/column_names.h"
#include "core/fusion/read/layout.h"
#include "core/fusion/votes/votes.h"
#include "core/table/cells.h"

namespace credence::fusion {
namespace {

bool IsMostlyDistinct(const table::Column& column) {
  return column.levels.size() > 0.9 * column.Rows();
}

// A table of features can be read as a wide layout too, but it has a target and no raters.
bool LooksLikeRaters(const table::Table& table, const Layout& layout) {
  const auto is_rater = [&](size_t column) {
    const std::optional<NameHint> hint = HintOf(table[column].name);
    return hint && (hint->role == VoteRole::kAssessor || hint->role == VoteRole::kLabel);
  };
  if (layout.labels.size() < 2) return false;
  if (std::ranges::all_of(layout.labels, is_rater)) return true;
  const auto has_few = [&](size_t column) { return table[column].levels.size() <= 30; };
  return layout.item && layout.warnings.empty() && std::ranges::all_of(layout.labels, has_few) &&
         ColumnsNamedFor(table, VoteRole::kLabel).empty() &&
         layout.labels == SharingLabels(table, layout.labels);
}

// In a list of links both columns hold the same hosts. Numbers are shared by chance.
bool ShareNames(const table::Column& a, const table::Column& b) {
  for (uint32_t level = 0; level < b.levels.size(); ++level) {
    if (a.levels.Find(b.levels[level]) && !table::ParseNumber(b.levels[level])) return true;
  }
  return false;
}

// For a long layout in which no column is named for the assessor.
bool LooksLikeLog(const table::Table& table, const table::Column& item,
                  const table::Column& assessor, const table::Column& label) {
  if (HasHeader(table) && !HintOf(item.name) && !HintOf(label.name)) return false;
  return item.levels.size() < table.Rows() && !ShareNames(item, assessor) &&
         (label.levels.size() > 1 || !table::ParseNumber(label.levels[0]));
}

bool HoldsVotes(const table::Table& table) {
  try {
    const Layout layout = FindLayout(table, {});
    if (!layout.assessor || !layout.item) return LooksLikeRaters(table, layout);
    if (!ColumnsNamedFor(table, VoteRole::kAssessor).empty()) {
      // A table of features may name a user too, but it has many columns and one row an item.
      return table.Columns() <= 6 || table[*layout.item].levels.size() < table.Rows();
    }
    return layout.warnings.empty() && table[layout.labels.front()].levels.size() > 0 &&
           LooksLikeLog(table, table[*layout.item], table[*layout.assessor],
                        table[layout.labels.front()]);
  } catch (const Error&) {
    return false;
  }
}

}  // namespace

TableKind RecogniseTable(const table::Table& table) {
  const table::Table text = AsText(table);
  if (HoldsVotes(text)) return TableKind::kVotes;
  if (text.Columns() < 2 || text.Columns() > 4 || !IsMostlyDistinct(text[0]))
    return TableKind::kOther;
  if (!IsMostlyDistinct(text[1]) || !ColumnsNamedFor(text, VoteRole::kTruth).empty()) {
    return TableKind::kAnswers;
  }
  return text.Columns() == 2 ? TableKind::kNames : TableKind::kOther;
}

}  // namespace credence::fusion
