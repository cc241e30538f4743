#include "core/select/balance.h"

#include <algorithm>
#include <limits>

#include "core/base/error.h"
#include "core/base/format.h"
#include "core/numeric/roc.h"

namespace credence::select {
namespace {

// For each class, 1 if a higher confidence is surer and -1 if a lower one is.
std::vector<double> Directions(const table::Dataset& dataset, std::span<const uint32_t> rows,
                               const table::Column& confidence) {
  constexpr double kScoreAuc = 0.99;
  if (dataset.classes.size() != 2) return std::vector<double>(dataset.classes.size(), 1);
  std::vector<double> scores;
  std::vector<uint8_t> is_second;
  for (const uint32_t row : rows) {
    if (confidence.IsMissing(row)) continue;
    scores.push_back(confidence.numbers[row]);
    is_second.push_back(static_cast<uint8_t>(dataset.labels[row]));
  }
  const double auc = numeric::Auc(scores, is_second);
  return {auc >= kScoreAuc ? -1.0 : 1.0, auc <= 1 - kScoreAuc ? -1.0 : 1.0};
}

}  // namespace

std::vector<std::vector<uint32_t>> RowsByClass(const table::Dataset& dataset,
                                               std::span<const uint32_t> rows) {
  std::vector<std::vector<uint32_t>> by_class(dataset.classes.size());
  for (const uint32_t row : rows) by_class[dataset.labels[row]].push_back(row);
  return by_class;
}

std::vector<std::vector<uint32_t>> SampleByClass(const table::Dataset& dataset,
                                                 std::span<const uint32_t> rows, size_t limit,
                                                 Random random) {
  std::vector<std::vector<uint32_t>> by_class = RowsByClass(dataset, rows);
  std::vector<std::vector<uint32_t>*> smallest_first;
  smallest_first.reserve(by_class.size());
  for (auto& members : by_class) smallest_first.push_back(&members);
  std::ranges::stable_sort(smallest_first, {}, [](const auto* members) { return members->size(); });
  size_t classes_left = by_class.size();
  for (std::vector<uint32_t>* members : smallest_first) {
    const size_t quota = std::max<size_t>(1, limit / classes_left--);
    if (members->size() > quota) {
      random.Shuffle(*members);
      members->resize(quota);
      std::ranges::sort(*members);
    }
    limit -= std::min(limit, members->size());
  }
  return by_class;
}

std::vector<uint32_t> BalanceRows(const table::Dataset& dataset, std::span<const uint32_t> rows,
                                  const BalanceOptions& options, Random random) {
  constexpr size_t kFewest = 10;
  const table::Column* confidence = options.confidence;
  if (confidence != nullptr && confidence->kind != table::ColumnKind::kNumber) {
    throw BadOption(
        Format("Column {} holds text, but a confidence is a number.", Quote(confidence->name)),
        "confidence");
  }
  std::vector<std::vector<uint32_t>> by_class = RowsByClass(dataset, rows);
  size_t quota = options.per_class == 0 ? rows.size() : options.per_class;
  for (const auto& members : by_class) {
    if (!members.empty()) quota = std::min(quota, std::max(members.size(), kFewest));
  }
  const std::vector<double> directions =
      confidence != nullptr ? Directions(dataset, rows, *confidence) : std::vector<double>();

  std::vector<uint32_t> kept;
  for (size_t label = 0; label < by_class.size(); ++label) {
    std::vector<uint32_t>& members = by_class[label];
    random.Shuffle(members);
    if (confidence != nullptr) {
      std::ranges::stable_sort(members, {}, [&](uint32_t row) {
        return confidence->IsMissing(row) ? std::numeric_limits<double>::infinity()
                                          : -directions[label] * confidence->numbers[row];
      });
    }
    members.resize(std::min(quota, members.size()));
    kept.append_range(members);
  }
  std::ranges::sort(kept);
  return kept;
}

}  // namespace credence::select
