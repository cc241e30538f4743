#include "core/fusion/read/layout.h"

#include <algorithm>
#include <cmath>
#include <map>
#include <ranges>
#include <utility>

#include "core/base/error.h"
#include "core/base/format.h"
#include "core/fusion/read/column_names.h"
#include "core/fusion/read/timestamp.h"
#include "core/fusion/votes/vocabulary.h"
#include "core/fusion/wording.h"
#include "core/table/cells.h"

namespace credence::fusion {
namespace {

constexpr size_t kSampleRows = 20'000;

// Fewer rows say too little to overrule the usual order: item, assessor, label.
constexpr size_t kTellingRows = 20;

// Whether `holds` is true of nine in ten of a column's first distinct values.
template <typename Test>
bool MostLevels(const table::Column& column, Test holds) {
  const uint32_t count = std::min<uint32_t>(column.levels.size(), 50);
  uint32_t passed = 0;
  for (uint32_t level = 0; level < count; ++level) passed += holds(column.levels[level]) ? 1 : 0;
  return count > 0 && 10 * passed >= 9 * count;
}

// Without a name to go by, a number must be a Unix time from 1995 to 2065.
bool HoldsTimes(const table::Column& column) {
  return MostLevels(column, [](std::string_view text) {
    auto time = ParseTimestamp(text, DateOrder::kDayFirst);
    if (!time) time = ParseTimestamp(text, DateOrder::kMonthFirst);
    return time && *time > 8e8 && *time < 3e9;
  });
}

bool HoldsPeriods(const table::Column& column) {
  return MostLevels(column, [](std::string_view text) { return ParsePeriod(text).has_value(); });
}

bool HoldsMeasurements(const table::Column& column) {
  return column.levels.size() > 30 && MostLevels(column, [](std::string_view text) {
           const std::optional<double> number = table::ParseNumber(text);
           return number && *number != std::floor(*number);
         });
}

bool HoldsDecimals(const table::Column& column) {
  return MostLevels(column, [](std::string_view text) {
    return text.contains('.') && table::ParseNumber(text).has_value();
  });
}

bool IsUnique(const table::Column& column) {
  const auto blanks = static_cast<size_t>(std::ranges::count(column.codes, table::kMissingCode));
  return column.levels.size() + blanks == column.Rows();
}

size_t DistinctPairs(const table::Column& a, const table::Column& b) {
  std::vector<std::pair<uint32_t, uint32_t>> pairs(std::min(a.Rows(), kSampleRows));
  for (size_t row = 0; row < pairs.size(); ++row) pairs[row] = {a.codes[row], b.codes[row]};
  std::ranges::sort(pairs);
  return std::unique(pairs.begin(), pairs.end()) - pairs.begin();
}

std::vector<double> LevelCounts(const table::Column& column) {
  std::vector<double> counts(column.levels.size());
  for (const uint32_t code : column.codes) {
    if (code != table::kMissingCode) ++counts[code];
  }
  return counts;
}

// 1 where all values are equally common. Items get about as many votes as each other, whereas a few
// assessors do most of the work.
double Unevenness(const table::Column& column) {
  double sum = 0;
  double squares = 0;
  for (const double count : LevelCounts(column)) {
    sum += count;
    squares += count * count;
  }
  return column.levels.size() * squares / std::max(1.0, sum * sum);
}

class Finder {
 public:
  Finder(const table::Table& table, const LayoutOptions& options)
      : table_(table), options_(options), taken_(table.Columns()) {}

  Layout Find() {
    layout_.item = Given(options_.item, "itemColumn");
    layout_.assessor = Given(options_.assessor, "assessorColumn");
    layout_.time = Given(options_.time, "timeColumn");
    layout_.period = Given(options_.period, "periodColumn");
    for (const std::string& name : options_.labels) {
      if (const auto column = Given(name, "labelColumns")) layout_.labels.push_back(*column);
    }
    if (!options_.item) layout_.item = Take(Named(VoteRole::kItem));
    if (!options_.time) layout_.time = Take(Named(VoteRole::kTime));
    if (options_.wide ? *options_.wide : LooksWide()) {
      FinishWide();
    } else {
      FinishLong();
    }
    for (const size_t column : layout_.labels) CheckLabels(table_[column]);
    return std::move(layout_);
  }

 private:
  std::optional<size_t> Given(const std::optional<std::string>& name, const char* option) {
    if (!name || name->empty()) return std::nullopt;
    size_t column = 0;
    while (column < table_.Columns() && std::to_string(column + 1) != *name) ++column;
    if (column == table_.Columns() || table_.Find(*name)) column = table_.Require(*name, option);
    if (taken_[column]) throw BadOption(Format("Column {} has two roles.", Quote(*name)), option);
    taken_[column] = true;
    return column;
  }

  std::optional<size_t> Take(const std::vector<size_t>& columns) {
    if (columns.empty()) return std::nullopt;
    taken_[columns.front()] = true;
    return columns.front();
  }

  [[nodiscard]] std::vector<size_t> Named(VoteRole role) const {
    std::vector<size_t> columns = ColumnsNamedFor(table_, role);
    std::erase_if(columns, [&](size_t column) { return taken_[column]; });
    return columns;
  }

  // The columns that have no role yet, and whose names allow them to hold votes.
  [[nodiscard]] std::vector<size_t> Free() const {
    std::vector<size_t> columns;
    for (size_t column = 0; column < table_.Columns(); ++column) {
      const std::optional<NameHint> hint = HintOf(table_[column].name);
      const bool barred =
          hint && (hint->role == VoteRole::kTruth || hint->role == VoteRole::kOther);
      if (!taken_[column] && !barred && table_[column].levels.size() > 0) columns.push_back(column);
    }
    return columns;
  }

  // Whether there is no item column, as in a table of raters' grades alone.
  [[nodiscard]] bool IsAllLabels() const {
    const std::vector<size_t> free = Free();
    const auto few = [&](size_t it) { return table_[it].levels.size() <= 30; };
    return !layout_.item && HasHeader(table_) && std::ranges::all_of(free, few) &&
           SharingLabels(table_, free) == free;
  }

  [[nodiscard]] bool LooksWide() const {
    if (options_.assessor) return !layout_.assessor;
    if (!layout_.labels.empty() && (layout_.labels.size() > 1 || Free().empty())) return true;
    if (!Named(VoteRole::kAssessor).empty() || !layout_.labels.empty()) return false;
    std::vector<size_t> free = Free();
    if (free.empty() || IsAllLabels()) return true;
    const size_t item = layout_.item.value_or(free.front());
    std::erase(free, item);
    const std::vector<size_t> sharing = SharingLabels(table_, free);
    const auto hinted = std::ranges::count_if(
        sharing, [&](size_t column) { return HintOf(table_[column].name).has_value(); });
    if (free.size() < 2 || hinted >= 2) return true;
    if (Named(VoteRole::kLabel).size() == 1) return false;
    return IsUnique(table_[item]) && (HasHeader(table_) || sharing.size() >= 2);
  }

  void FinishWide() {
    layout_.assessor.reset();
    if (!options_.item && !layout_.item && !IsAllLabels()) layout_.item = Take(Free());
    if (layout_.labels.empty()) ChooseAssessorColumns();
    if (layout_.labels.empty() || (layout_.labels.size() == 1 && !layout_.item)) {
      throw BadInput("This is not a table of votes: it needs a column of items and one of labels.");
    }
    if (layout_.labels.size() == 1 && !options_.wide && !options_.assessor && layout_.item &&
        !IsUnique(table_[*layout_.item])) {
      throw BadInput(
          "Items have several rows, but no column says who gave each vote. Choose the "
          "assessor column.",
          "assessorColumn");
    }
  }

  void ChooseAssessorColumns() {
    const std::vector<size_t> free = Free();
    layout_.labels = SharingLabels(table_, free);
    if (layout_.labels.size() < 2) layout_.labels = free;
    std::vector<std::string_view> left_out;
    for (size_t column = 0; column < table_.Columns(); ++column) {
      if (taken_[column] || table_[column].levels.size() == 0) continue;
      if (!std::ranges::binary_search(layout_.labels, column)) {
        left_out.push_back(table_[column].name);
      }
    }
    if (left_out.empty()) return;
    layout_.warnings.push_back(wording::UnusedColumns(left_out.front(), left_out.size()));
  }

  // Takes the last free column whose values pass, if the three that a vote needs can spare one.
  std::optional<size_t> TakeSpare(bool (*holds)(const table::Column&)) {
    const size_t needed =
        (layout_.item ? 0 : 1) + (layout_.assessor ? 0 : 1) + (layout_.labels.empty() ? 1 : 0);
    std::vector<size_t> columns;
    for (size_t column = table_.Columns(); column-- > 0;) {
      if (!taken_[column] && holds(table_[column])) columns.push_back(column);
    }
    const auto free = static_cast<size_t>(std::ranges::count(taken_, false));
    return free > needed ? Take(columns) : std::nullopt;
  }

  void FinishLong() {
    if (layout_.labels.size() > 1) {
      throw BadOption("The long layout has one label column.", "labelColumns");
    }
    if (!layout_.assessor) layout_.assessor = Take(Named(VoteRole::kAssessor));
    if (layout_.labels.empty()) {
      if (const auto column = Take(Named(VoteRole::kLabel))) layout_.labels = {*column};
    }
    if (!options_.period) layout_.period = TakeSpare(HoldsPeriods);
    if (!options_.time && !layout_.time) layout_.time = TakeSpare(HoldsTimes);
    if (layout_.item && layout_.assessor && !layout_.labels.empty()) return;
    GuessFromValues();
  }

  void GuessFromValues() {
    std::vector<size_t> free = Free();
    const size_t keys = (layout_.item ? 0 : 1) + (layout_.assessor ? 0 : 1);
    const size_t needed = keys + (layout_.labels.empty() ? 1 : 0);
    // A leading column that only numbers the rows.
    if (free.size() > needed && IsUnique(table_[free.front()])) free.erase(free.begin());
    const char* option =
        layout_.labels.empty() ? "labelColumns" : (layout_.item ? "assessorColumn" : "itemColumn");
    // Spare columns beside measurements are a table of features.
    const auto decimals = [&](size_t column) { return HoldsDecimals(table_[column]); };
    const size_t spare = std::ranges::any_of(free | std::views::take(keys), decimals) ? 0 : 2;
    if (free.size() < needed || free.size() > needed + spare) {
      throw BadInput(
          "This does not look like votes: it is not clear which columns hold the item, "
          "the assessor and the label. Choose them.",
          option);
    }
    if (free.size() > needed) {
      layout_.warnings.push_back(wording::GuessedColumns());
      free.resize(needed);
    }
    const bool telling = table_.Rows() >= kTellingRows;
    if (layout_.labels.empty()) {
      layout_.labels = {free.back()};
      if (telling) layout_.labels = {needed == 3 ? LabelAmongThree(free) : FewestLevels(free)};
      std::erase(free, layout_.labels.front());
    }
    if (telling && keys == 2 && table_[free[1]].levels.size() > table_[free[0]].levels.size() &&
        Unevenness(table_[free[1]]) <= 1.2 * Unevenness(table_[free[0]])) {
      std::swap(free[0], free[1]);
    }
    if (!layout_.item) layout_.item = free.front();
    if (!layout_.assessor) layout_.assessor = free.back();
  }

  [[nodiscard]] size_t FewestLevels(const std::vector<size_t>& columns) const {
    return *std::min_element(columns.rbegin(), columns.rend(), [&](size_t a, size_t b) {
      return table_[a].levels.size() < table_[b].levels.size();
    });
  }

  // An assessor seldom answers an item twice, so the label is what the most distinct pair leaves.
  // The last column is the custom, and wins unless another does clearly better.
  [[nodiscard]] size_t LabelAmongThree(const std::vector<size_t>& columns) const {
    const auto merit = [&](size_t at) {
      const size_t pairs =
          DistinctPairs(table_[columns[(at + 1) % 3]], table_[columns[(at + 2) % 3]]);
      return static_cast<double>(pairs) * (at == 2 ? 1.1 : 1);
    };
    return columns[std::ranges::max({2U, 1U, 0U}, {}, merit)];
  }

  static void CheckLabels(const table::Column& column) {
    if (column.levels.size() <= kMaxLabels && !HoldsMeasurements(column)) return;
    throw BadInput(
        Format("This does not look like votes: column {} has {} distinct values, such as "
               "{}, where labels were expected. Choose the label column.",
               Quote(column.name), column.levels.size(), Quote(column.levels[0])),
        "labelColumns");
  }

  const table::Table& table_;
  const LayoutOptions& options_;
  std::vector<bool> taken_;
  Layout layout_;
};

}  // namespace

std::optional<Period> ParsePeriod(std::string_view text) {
  const std::string word = table::FoldLabel(text);
  if (word == "initial" || word == "first" || word == "view") return Period::kInitial;
  if (word == "updated" || word == "update") return Period::kUpdated;
  if (word == "revised" || word == "revision" || word == "second") return Period::kRevised;
  return std::nullopt;
}

std::vector<size_t> SharingLabels(const table::Table& table, std::vector<size_t> columns) {
  std::erase_if(columns, [&](size_t it) { return table[it].levels.size() > kMaxLabels; });
  std::map<std::string, size_t> holders;
  for (const size_t column : columns) {
    const Dictionary& levels = table[column].levels;
    for (uint32_t level = 0; level < levels.size(); ++level) ++holders[LabelKey(levels[level])];
  }
  std::erase_if(columns, [&](size_t column) {
    const std::vector<double> counts = LevelCounts(table[column]);
    double balance = 0;
    for (uint32_t level = 0; level < counts.size(); ++level) {
      balance += (holders[LabelKey(table[column].levels[level])] > 1 ? 1 : -1) * counts[level];
    }
    return balance < 0;
  });
  return columns;
}

Layout FindLayout(const table::Table& table, const LayoutOptions& options) {
  if (table.Rows() == 0) throw BadInput("There are no votes: the table has no rows.");
  return Finder(table, options).Find();
}

}  // namespace credence::fusion
