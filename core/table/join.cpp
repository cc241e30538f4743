#include "core/table/join.h"

#include <algorithm>
#include <limits>
#include <utility>

#include "core/base/error.h"
#include "core/base/format.h"
#include "core/base/indices.h"
#include "core/table/cells.h"
#include "core/table/classes.h"
#include "core/table/identifiers.h"
#include "core/table/wording.h"

namespace credence::table {
namespace {

constexpr uint32_t kNoRow = UINT32_MAX;

struct Match {
  size_t left_key;
  size_t right_key;
  std::vector<uint32_t> rows = {};  // For each left row, a right one or kNoRow.
  size_t matched = 0;
  std::optional<std::string> repeated = {};  // An id that two right rows have.
};

// Beside a column of numbers, the text "007" is the number 7.
std::string IdOf(const Column& column, size_t row, const Column& other) {
  std::string id = column.Spell(row);
  if (column.kind == other.kind || column.kind == ColumnKind::kNumber) return id;
  if (std::ranges::all_of(id, IsDigit)) {
    id.erase(0, std::min(id.find_first_not_of('0'), id.size() - 1));
  }
  return id;
}

void MatchRows(const Table& left, const Table& right, Match& match) {
  const Column& from = left[match.left_key];
  const Column& to = right[match.right_key];
  Dictionary ids;
  std::vector<uint32_t> row_of;
  for (uint32_t row = 0; row < to.Rows(); ++row) {
    if (to.IsMissing(row)) continue;
    if (ids.Add(IdOf(to, row, from)) == row_of.size()) {
      row_of.push_back(row);
    } else if (!match.repeated) {
      match.repeated = to.Spell(row);
    }
  }
  match.rows.assign(from.Rows(), kNoRow);
  for (size_t row = 0; row < from.Rows(); ++row) {
    const auto code = from.IsMissing(row) ? std::nullopt : ids.Find(IdOf(from, row, to));
    if (!code) continue;
    match.rows[row] = row_of[*code];
    ++match.matched;
  }
}

// The given column, or else the first and a few identifiers.
std::vector<size_t> KeyCandidates(const Table& table, const std::optional<std::string>& given) {
  constexpr size_t kMost = 4;
  if (given) return {table.Require(*given, "on")};
  std::vector<size_t> candidates = {0};
  for (size_t index = 1; index < table.Columns() && candidates.size() < kMost; ++index) {
    if (FindIdentifier(table, index)) candidates.push_back(index);
  }
  return candidates;
}

std::vector<Match> PairKeys(const Table& left, const Table& right, const JoinKeys& keys) {
  const std::vector<size_t> from = KeyCandidates(left, keys.left_key);
  std::vector<Match> named_alike;
  std::vector<Match> all;
  if (keys.left_key && !keys.right_key) {
    if (const auto same = right.Find(*keys.left_key)) return {{from.front(), *same}};
  }
  for (const size_t to : KeyCandidates(right, keys.right_key)) {
    const auto same = keys.left_key ? std::nullopt : left.Find(right[to].name);
    if (same && CountValues(right[to]).distinct * 2 > right.Rows())
      named_alike.push_back({*same, to});
    for (const size_t index : from) all.push_back({index, to});
  }
  return named_alike.empty() ? all : named_alike;
}

Match ChooseMatch(const Table& left, const Table& right, const JoinKeys& keys,
                  const Context& context) {
  std::vector<Match> matches = PairKeys(left, right, keys);
  ParallelFor(context, matches.size(), 1,
              [&](size_t index, size_t /*end*/) { MatchRows(left, right, matches[index]); });
  std::ranges::stable_sort(matches, {}, [](const Match& match) {
    return std::pair(match.matched == 0 || match.repeated.has_value(), SIZE_MAX - match.matched);
  });
  const auto describe = [&](const Match& match) {
    return Format("{} with {}", Quote(left[match.left_key].name),
                  Quote(right[match.right_key].name));
  };
  const Match& best = matches.front();
  if (best.matched == 0) {
    throw BadInput(Format("The tables share no id: matching {} finds none. Name the columns that "
                          "hold the ids.",
                          describe(best)),
                   "on");
  }
  if (best.repeated) {
    throw BadInput(Format("The table to be joined has more than one row with the id {} in column "
                          "{}. Each id may have only one.",
                          Quote(*best.repeated), Quote(right[best.right_key].name)),
                   "on");
  }
  for (const Match& rival : matches) {
    if (rival.repeated || 2 * rival.matched <= best.matched) break;
    const auto agree = [](uint32_t a, uint32_t b) { return a == b || b == kNoRow; };
    if (std::ranges::equal(best.rows, rival.rows, agree)) continue;
    throw BadInput(Format("Matching {} pairs the rows in one way, and {} in another. Name the "
                          "columns that hold the ids.",
                          describe(best), describe(rival)),
                   "on");
  }
  return std::move(matches.front());
}

Column Gather(const Column& column, const std::vector<uint32_t>& rows) {
  const auto take = [&]<typename T>(const std::vector<T>& values, T missing) {
    std::vector<T> taken(rows.size());
    std::ranges::transform(rows, taken.begin(),
                           [&](uint32_t row) { return row == kNoRow ? missing : values[row]; });
    return taken;
  };
  return column.kind == ColumnKind::kText
             ? TextColumn(column.name, take(column.codes, kMissingCode), column.levels)
             : NumberColumn(column.name,
                            take(column.numbers, std::numeric_limits<double>::quiet_NaN()));
}

bool Repeats(const Column& added, const Column& own) {
  for (size_t row = 0; row < own.Rows(); ++row) {
    if (!added.IsMissing(row) && added.Spell(row) != own.Spell(row)) return false;
  }
  return true;
}

}  // namespace

Joined JoinTables(const Table& left, const Table& right, const JoinKeys& keys,
                  const Context& context) {
  if (left.Rows() == 0 || right.Rows() == 0)
    throw BadInput("A table with no rows cannot be joined.");
  context.RequireMemory(
      8.0 * static_cast<double>(left.Rows()) * static_cast<double>(right.Columns()),
      "The joined table", "Use fewer rows or columns.");
  const Match match = ChooseMatch(left, right, keys, context.Part(0.6));
  Joined joined = {.table = left,
                   .left_key = left[match.left_key].name,
                   .right_key = right[match.right_key].name,
                   .matched = match.matched};
  for (size_t index = 0; index < right.Columns(); ++index) {
    context.Poll();
    if (index == match.right_key) continue;
    Column column = Gather(right[index], match.rows);
    if (const auto own = left.Find(column.name)) {
      if (Repeats(column, left[*own])) continue;
      while (joined.table.Find(column.name) || right.Find(column.name)) column.name += "_2";
    }
    joined.table.Add(std::move(column));
  }
  if (match.matched < left.Rows()) {
    joined.warnings.push_back(
        wording::UnmatchedRows(left.Rows() - match.matched, left.Rows(), joined.left_key));
  }
  return joined;
}

}  // namespace credence::table
