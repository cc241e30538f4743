#include "core/table/roles.h"

#include <algorithm>
#include <limits>
#include <utility>

#include "core/base/error.h"
#include "core/base/format.h"
#include "core/table/cells.h"
#include "core/table/identifiers.h"
#include "core/table/leaks.h"
#include "core/table/wording.h"

namespace credence::table {
namespace {

bool IsInfinite(double number) { return std::isinf(number); }

bool CouldBeLabels(const Column& column, size_t most_numbers) {
  const size_t most = column.kind == ColumnKind::kText ? kMaxClasses : most_numbers;
  const auto [missing, distinct] = CountValues(column, most);
  const auto is_fraction = [](double number) { return number > std::floor(number); };
  return distinct >= 2 && distinct <= most &&
         (distinct == 2 || 2 * distinct <= column.Rows() - missing) &&
         std::ranges::none_of(column.numbers, is_fraction);
}

// By a usual name, then as the last column, the last column of words or the first column.
std::optional<size_t> GuessTarget(const Table& table, const std::vector<size_t>& free) {
  if (free.empty()) return std::nullopt;
  std::vector<std::string> names;
  names.reserve(free.size());
  for (const size_t index : free) names.push_back(FoldLabel(table[index].name));
  const auto named = [&](std::string_view name) -> std::optional<size_t> {
    const auto found = std::ranges::find(names, name);
    return found == names.end() ? std::nullopt : std::optional(free[found - names.begin()]);
  };
  for (const std::string_view name : {"class", "label", "target"}) {
    if (const auto index = named(name)) return index;
  }
  for (const std::string_view name : {"y", "outcome", "spam", "is_spam"}) {
    if (const auto index = named(name); index && CouldBeLabels(table[*index], 10)) return index;
  }
  const Column& last = table[free.back()];
  if (CouldBeLabels(last, 10) || last.levels.size() == 1) return free.back();
  for (size_t at = free.size(); at-- > 0;) {
    if (CouldBeLabels(table[free[at]], 0)) return free[at];
  }
  for (const size_t index : {free.back(), free.front()}) {
    if (CouldBeLabels(table[index], 30)) return index;
  }
  return std::nullopt;
}

class Inspector {
 public:
  Inspector(const Table& table, const RoleOptions& options)
      : table_(table), options_(options), kept_(table.Columns()), trusted_(table.Columns()) {
    result_.columns.resize(table.Columns());
  }

  Inspection Run(const Context& context) {
    ApplyOptions();
    ApplyAdvice();
    if (table_.Rows() == 0) {
      result_.obstacle = {.message = "The table has no rows."};
      return std::move(result_);
    }
    SettleTarget();
    ApplyGuards(context);
    if (!result_.obstacle) RequireFeatures();
    return std::move(result_);
  }

 private:
  size_t Assign(const std::string& name, const std::string& option, Role role) {
    const size_t index = table_.Require(name, option);
    Role& assigned = result_.columns[index].role;
    if ((assigned != Role::kFeature && assigned != role) || (kept_[index] && role != assigned)) {
      throw BadOption(Format("Column {} was given two roles.", Quote(name)), option);
    }
    assigned = role;
    return index;
  }

  void ApplyOptions() {
    if (options_.target) result_.target = Assign(*options_.target, "target", Role::kTarget);
    if (options_.group) Assign(*options_.group, "group", Role::kGroup);
    for (const std::string& name : options_.drop) {
      result_.columns[Assign(name, "drop", Role::kDropped)].reason = "It was dropped on request.";
    }
    for (const std::string& name : options_.keep)
      kept_[Assign(name, "keep", Role::kFeature)] = true;
  }

  void ApplyAdvice() {
    for (const Advice& advice : options_.advice) {
      const auto index = table_.Find(advice.column);
      if (!index || result_.columns[*index].role != Role::kFeature) continue;
      trusted_[*index] = advice.use;
      if (!advice.use && !kept_[*index])
        result_.columns[*index] = {Role::kDropped,
                                   advice.reason.value_or("Its maker advises against it.")};
    }
  }

  [[nodiscard]] std::vector<size_t> ColumnsWith(Role role) const {
    std::vector<size_t> indices;
    for (size_t index = 0; index < table_.Columns(); ++index) {
      if (result_.columns[index].role == role) indices.push_back(index);
    }
    return indices;
  }

  void SettleTarget() {
    if (!result_.target) {
      std::vector<size_t> free = ColumnsWith(Role::kFeature);
      std::erase_if(free, [&](size_t index) { return kept_[index] || trusted_[index]; });
      result_.target = GuessTarget(table_, free);
    }
    if (!result_.target) {
      result_.obstacle = {"No column looks like class labels. Name the column to predict.",
                          "target"};
      return;
    }
    result_.columns[*result_.target].role = Role::kTarget;
    const Column& column = table_[*result_.target];
    const auto [missing, distinct] = CountValues(column);
    const size_t present = column.Rows() - missing;
    if (distinct > kMaxClasses || (distinct > 20 && 3 * distinct > present)) {
      result_.obstacle = {
          Format("Column {} has {} different values in {} rows, so they are no "
                 "classes, of which there may be {} at most. Choose another target.",
                 Quote(column.name), distinct, present, kMaxClasses),
          "target"};
      return;
    }
    result_.classes = ReadClasses(column, result_.warnings);
    if (result_.classes.names.size() < 2) {
      result_.obstacle = {
          Format("Column {} has {}, and learning needs two classes or more.", Quote(column.name),
                 distinct == 0 ? "no labels" : "only the class " + Quote(result_.classes.names[0])),
          "target"};
      return;
    }
    if (missing > 0) {
      result_.warnings.push_back(wording::UnlabelledRows(missing, column.Rows(), column.name));
    }
    SettlePositive();
  }

  void SettlePositive() {
    const Classes& classes = result_.classes;
    if (!options_.positive) {
      // Of equally rare classes the last, which makes it 1 rather than 0.
      const auto rarest = std::min_element(classes.counts.rbegin(), classes.counts.rend());
      result_.positive = static_cast<uint32_t>(classes.counts.rend() - rarest - 1);
    } else if (const auto found = classes.Find(*options_.positive)) {
      result_.positive = *found;
    } else {
      std::vector<std::string_view> names(std::from_range, classes.names);
      if (constexpr size_t kListed = 12; names.size() > kListed) {
        names.resize(kListed);
        names.back() = "another";
      }
      throw BadOption(Format("There is no class {}. Use {}.", Quote(*options_.positive),
                             ListAlternatives(names)),
                      "positive");
    }
  }

  void ApplyGuards(const Context& context) {
    const std::vector<size_t> candidates = ColumnsWith(Role::kFeature);
    std::optional<LeakFinder> finder;
    if (!result_.obstacle) finder.emplace(result_.classes);
    std::vector<Telling> tellings(table_.Columns());
    ParallelFor(context, candidates.size(), 1, [&](size_t at, size_t /*end*/) {
      const size_t index = candidates[at];
      ColumnRole& column = result_.columns[index];
      const auto [missing, distinct] = CountValues(table_[index], 1);
      if (distinct == 0 || (distinct == 1 && missing == 0)) {
        column = {Role::kConstant,
                  distinct == 0 ? "It has no values." : "It has the same value in every row."};
      } else if (trusted_[index]) {
        return;
      } else if (auto reason = FindIdentifier(table_, index)) {
        column = {Role::kIdentifier, *std::move(reason)};
      } else if (finder) {
        tellings[index] = finder->Judge(table_[index]);
      }
    });
    ExcludeLeaks(tellings);
    for (const size_t index : candidates) {
      ColumnRole& column = result_.columns[index];
      if (!kept_[index]) continue;
      if (std::exchange(column.role, Role::kFeature) != Role::kLeak) continue;
      result_.warnings.push_back(wording::KeptLeak(table_[index].name, column.reason));
    }
  }

  void ExcludeLeaks(const std::vector<Telling>& of_columns) {
    const std::vector<size_t> features = ColumnsWith(Role::kFeature);
    std::vector<Telling> tellings;
    std::vector<std::string_view> names;
    for (const size_t index : features) {
      tellings.push_back(of_columns[index]);
      names.emplace_back(table_[index].name);
    }
    result_.warnings.append_range(WeighTogether(tellings, names));
    for (size_t at = 0; at < features.size(); ++at) {
      if (tellings[at].verdict != Telling::Verdict::kLeak) continue;
      result_.columns[features[at]] = {
          Role::kLeak, Format("It gives the label away: {}.", tellings[at].finding)};
    }
  }

  void RequireFeatures() {
    if (!ColumnsWith(Role::kFeature).empty()) return;
    const std::vector<Exclusion> excluded = ListExcluded(table_, result_);
    if (excluded.empty()) {
      result_.obstacle = {"The table has no column to learn from besides its labels.", "separator"};
      return;
    }
    result_.obstacle = {Format("No column is left to learn from. {} was left out: {}",
                               Quote(excluded.back().column), excluded.back().reason),
                        "keep"};
  }

  const Table& table_;
  const RoleOptions& options_;
  std::vector<bool> kept_;
  std::vector<bool> trusted_;
  Inspection result_;
};

// A row with no group is a group of its own.
std::vector<uint32_t> NumberGroups(const Column& column) {
  Column groups = AsLevels(column);
  uint32_t next = groups.levels.size();
  for (uint32_t& code : groups.codes) {
    if (code == kMissingCode) code = next++;
  }
  return std::move(groups.codes);
}

void AddFeature(const std::shared_ptr<const Column>& column, Dataset& dataset) {
  const size_t infinite = std::ranges::count_if(column->numbers, IsInfinite);
  if (infinite == 0) {
    dataset.features.Add(column);
    return;
  }
  Column finite = *column;
  std::ranges::replace_if(finite.numbers, IsInfinite, std::numeric_limits<double>::quiet_NaN());
  dataset.features.Add(std::move(finite));
  dataset.warnings.push_back(wording::InfiniteValues(column->name, infinite));
}

}  // namespace

Inspection Inspect(const Table& table, const RoleOptions& options, const Context& context) {
  return Inspector(table, options).Run(context);
}

std::vector<Exclusion> ListExcluded(const Table& table, const Inspection& inspection) {
  std::vector<Exclusion> excluded;
  for (size_t index = 0; index < table.Columns(); ++index) {
    const auto& [role, reason] = inspection.columns[index];
    if (role >= Role::kIdentifier) excluded.push_back({table[index].name, reason});
  }
  return excluded;
}

Dataset MakeDataset(const Table& table, const RoleOptions& options, const Context& context) {
  Inspection inspection = Inspect(table, options, context);
  if (inspection.obstacle)
    throw BadInput(inspection.obstacle->message, inspection.obstacle->option.value_or(""));
  Dataset dataset;
  dataset.excluded = ListExcluded(table, inspection);
  dataset.warnings = std::move(inspection.warnings);
  dataset.classes = std::move(inspection.classes.names);
  dataset.positive = inspection.positive;
  dataset.labels = std::move(inspection.classes.labels);
  for (uint32_t row = 0; row < dataset.labels.size(); ++row) {
    if (dataset.labels[row] != kMissingCode) dataset.labelled.push_back(row);
  }
  for (size_t index = 0; index < table.Columns(); ++index) {
    const Role role = inspection.columns[index].role;
    if (role == Role::kFeature) AddFeature(table.Share(index), dataset);
    if (role == Role::kIdentifier) dataset.identifiers.Add(table.Share(index));
    if (role == Role::kTarget) dataset.target = table[index].name;
    if (role == Role::kGroup) dataset.groups = NumberGroups(table[index]);
  }
  return dataset;
}

}  // namespace credence::table
