#include "core/table/leaks.h"

#include <algorithm>
#include <optional>

#include "core/base/random.h"
#include "core/numeric/quantile.h"
#include "core/table/wording.h"

namespace credence::table {
namespace {

using Verdict = Telling::Verdict;

// Shares of the errors that guessing makes.
constexpr double kLeakLeaves = 0.05;
constexpr double kSuspectLeaves = 0.15;
constexpr double kRivalLeaves = 0.5;

// The rows outside the largest class that it takes to rule out luck.
constexpr size_t kFewestRows = 10;
constexpr size_t kFewestPresentRows = 40;

struct Entry {
  double value;  // A number or a level.
  uint32_t label;
};

// Weights that make classes count alike, except that a tiny class counts for less.
struct Weights {
  Weights(std::span<const Entry> entries, size_t classes) : of_class(classes) {
    constexpr double kFullClass = 20;
    std::vector<double> counts(classes);
    for (const Entry& entry : entries) ++counts[entry.label];
    for (size_t label = 0; label < classes; ++label) {
      of_class[label] = 1 / std::max(counts[label], kFullClass);
      total += of_class[label] * counts[label];
      present += counts[label] > 0 ? 1 : 0;
    }
    const double largest = std::ranges::max(counts);
    guessing = total - std::min(1.0, largest / kFullClass);
    row = total / std::max<double>(1, entries.size());
    minority = entries.size() - static_cast<size_t>(largest);
  }

  std::vector<double> of_class;
  double total = 0;
  double guessing = 0;  // The weight that the best constant answer gets wrong.
  double row = 0;       // The mean weight.
  size_t present = 0;
  size_t minority = 0;
};

// Calls visit(labels, sums) for each run of equal values: its classes, and their weights by class.
template <typename Visit>
void ForEachValue(std::span<const Entry> sorted, const Weights& weights, Visit visit) {
  std::vector<double> sums(weights.of_class.size());
  std::vector<uint32_t> labels;
  for (size_t at = 0; at < sorted.size(); ++at) {
    const uint32_t label = sorted[at].label;
    if (sums[label] == 0) labels.push_back(label);
    sums[label] += weights.of_class[label];
    if (at + 1 < sorted.size() && sorted[at + 1].value == sorted[at].value) continue;
    visit(labels, sums);
    for (const uint32_t seen : labels) sums[seen] = 0;
    labels.clear();
  }
}

// The weight of the rows that the other rows of their level get right.
double RightByLevels(std::span<const Entry> sorted, const Weights& weights) {
  double right = 0;
  ForEachValue(sorted, weights, [&](const auto& labels, const auto& sums) {
    const uint32_t best = std::ranges::max(labels, {}, [&](uint32_t it) { return sums[it]; });
    double rival = 0;
    for (const uint32_t label : labels) rival = std::max(rival, label == best ? 0 : sums[label]);
    if (sums[best] - weights.of_class[best] > rival + 1e-12) right += sums[best];
  });
  return right;
}

// The weight that the best division into intervals gets right (Viterbi's recursion), less a price
// for each cut beyond the one that each further class needs.
double RightByIntervals(std::span<const Entry> sorted, const Weights& weights) {
  struct Path {
    double gain = 0;
    size_t cuts = 0;
  };
  const double price = std::max(1.5 * weights.row, 0.0025 * weights.guessing / weights.present);
  std::vector<Path> ending_in(weights.of_class.size());
  Path best;
  ForEachValue(sorted, weights, [&](const auto& labels, const auto& sums) {
    const Path cut = {.gain = best.gain - price, .cuts = best.cuts + 1};
    for (const uint32_t label : labels) {
      Path& path = ending_in[label];
      if (cut.gain > path.gain) path = cut;
      path.gain += sums[label];
      if (path.gain > best.gain) best = path;
    }
  });
  return best.gain + price * static_cast<double>(std::min(best.cuts, weights.present - 1));
}

struct Trial {
  double right = 0;   // The share of the weight.
  double leaves = 1;  // The share of guessing's errors.
  double doubt = 0;   // The standard error of that share.
};

// The first `missing` entries have no value, which is a level like any other.
Trial Try(std::span<const Entry> sorted, size_t missing, bool by_levels, size_t classes,
          size_t fewest_rows) {
  const Weights weights(sorted, classes);
  if (weights.minority < fewest_rows) return {};
  const double right =
      RightByLevels(sorted.first(missing), weights) +
      (by_levels ? RightByLevels : RightByIntervals)(sorted.subspan(missing), weights);
  const double wrong = std::max(0.0, weights.total - right);
  return {.right = right / weights.total,
          .leaves = wrong / weights.guessing,
          .doubt = std::sqrt(wrong * weights.row) / weights.guessing};
}

bool SpellsTheClasses(const Column& column, const Classes& classes) {
  return column.kind == ColumnKind::kText &&
         std::ranges::all_of(
             classes.names, [&](const auto& name) { return column.levels.Find(name).has_value(); });
}

}  // namespace

LeakFinder::LeakFinder(const Classes& classes) : classes_(classes) {
  constexpr double kSample = 20'000;
  const double quota = std::max(50.0, kSample / static_cast<double>(classes.names.size()));
  Random random(0);
  for (uint32_t row = 0; row < classes.labels.size(); ++row) {
    const uint32_t label = classes.labels[row];
    // Nothing can predict the only row of a class from the others.
    if (label == kMissingCode || classes.counts[label] == 1) continue;
    if (random.Uniform() * static_cast<double>(classes.counts[label]) < quota) rows_.push_back(row);
  }
}

Telling LeakFinder::Judge(const Column& column) const {
  const bool is_text = column.kind == ColumnKind::kText;
  std::vector<Entry> sorted;
  std::vector<double> values;
  std::vector<uint32_t> labels;
  for (const uint32_t row : rows_) {
    if (column.IsMissing(row)) {
      sorted.push_back({.value = 0, .label = classes_.labels[row]});
    } else {
      values.push_back(is_text ? column.codes[row] : column.numbers[row]);
      labels.push_back(classes_.labels[row]);
    }
  }
  const size_t missing = sorted.size();
  size_t distinct = 0;
  for (const uint32_t at : numeric::SortedOrder(values)) {
    distinct += sorted.size() == missing || sorted.back().value != values[at] ? 1 : 0;
    sorted.push_back({.value = values[at], .label = labels[at]});
  }

  const size_t classes = classes_.names.size();
  const bool is_graded = distinct > classes;
  const bool by_levels = is_text || !is_graded;
  const Trial all = Try(sorted, missing, by_levels, classes, kFewestRows);
  const Trial present = missing == 0 ? all
                                     : Try(std::span(sorted).subspan(missing), 0, by_levels,
                                           classes, kFewestPresentRows);
  const Trial& trial = present.leaves < all.leaves ? present : all;
  Telling telling = {.leaves = trial.leaves,
                     .is_measurement = is_graded && !is_text,
                     .is_like_copy = distinct == classes};
  if (trial.leaves > kSuspectLeaves) return telling;

  const bool is_leak =
      trial.leaves + (is_graded ? trial.doubt : 0) <= kLeakLeaves ||
      (telling.is_like_copy && (classes > 2 || SpellsTheClasses(column, classes_)));
  telling.verdict = is_leak ? Verdict::kLeak : Verdict::kSuspect;
  telling.finding = wording::Predicts(trial.right, &trial != &all);
  return telling;
}

Warnings WeighTogether(std::span<Telling> tellings, std::span<const std::string_view> names) {
  const auto parts_classes = [](const Telling& it) {
    return it.verdict == Verdict::kLeak && it.is_measurement;
  };
  const size_t parting = std::ranges::count_if(tellings, parts_classes);
  const size_t features = tellings.size();
  if (parting >= 2 && (parting == features || (parting >= 3 && 2 * parting > features))) {
    for (Telling& telling : tellings) {
      if (telling.is_measurement) telling.verdict = Verdict::kHonest;
    }
    return {wording::SeparateClasses(parting, features)};
  }

  std::optional<double> best_honest;
  for (const Telling& telling : tellings) {
    if (telling.verdict != Verdict::kHonest) continue;
    best_honest = std::min(best_honest.value_or(1), telling.leaves);
  }
  const bool is_unrivalled = best_honest > kRivalLeaves;
  Warnings warnings;
  for (size_t at = 0; at < features; ++at) {
    Telling& telling = tellings[at];
    if (telling.verdict != Verdict::kSuspect) continue;
    if (is_unrivalled && !telling.is_measurement) {
      telling.verdict = Verdict::kLeak;
      telling.finding += wording::kUnrivalled;
    } else if (is_unrivalled || telling.is_like_copy) {
      warnings.push_back(wording::NoisyCopy(names[at], telling.finding));
    }
  }
  return warnings;
}

}  // namespace credence::table
