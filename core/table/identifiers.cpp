#include "core/table/identifiers.h"

#include <algorithm>
#include <functional>
#include <vector>

#include "core/numeric/quantile.h"
#include "core/table/classes.h"
#include "core/table/wording.h"

namespace credence::table {
namespace {

constexpr size_t kFewestRows = 5;

std::optional<std::string> JudgeText(const Column& column) {
  constexpr size_t kMostCategories = 1000;
  const auto [missing, distinct] = CountValues(column);
  const size_t present = column.Rows() - missing;
  if (distinct == present && present >= kFewestRows && present > missing) {
    return wording::kAllDistinct;
  }
  if (distinct > kMostCategories || (distinct >= 20 && 2 * distinct > present)) {
    return wording::FreeText(distinct, present);
  }
  return std::nullopt;
}

bool SameRow(const Table& table, size_t left, size_t right) {
  for (size_t index = 0; index < table.Columns(); ++index) {
    const Column& column = table[index];
    const bool same = column.kind == ColumnKind::kText
                          ? column.codes[left] == column.codes[right]
                          : column.numbers[left] == column.numbers[right] ||
                                (column.IsMissing(left) && column.IsMissing(right));
    if (!same) return false;
  }
  return true;
}

// The repeats expected if these ascending whole numbers had been drawn independently: where there
// are r of them to each unit, about r / 2 for each (the birthday problem).
double ExpectedRepeats(const std::vector<double>& sorted) {
  constexpr size_t kWindow = 8;
  double expected = 0;
  for (size_t at = kWindow; at < sorted.size(); ++at) {
    expected += 0.5 * kWindow / (sorted[at] - sorted[at - kWindow]);
  }
  return expected;
}

// By the Kolmogorov-Smirnov distance from a uniform distribution, at about the 5% level.
bool IsEvenlySpread(const std::vector<double>& sorted) {
  const auto count = static_cast<double>(sorted.size());
  double distance = 0;
  for (size_t at = 0; at < sorted.size(); ++at) {
    const double share = (sorted[at] - sorted.front()) / (sorted.back() - sorted.front());
    distance = std::max(distance, std::abs(share - static_cast<double>(at) / (count - 1)));
  }
  return distance < std::clamp(1.4 / std::sqrt(count), 0.05, 0.15);
}

std::optional<std::string> JudgeNumbers(const Table& table, const Column& column) {
  const size_t rows = column.Rows();
  const auto is_whole = [](double number) {
    return std::isnan(number) || number == std::floor(number);
  };
  if (!std::ranges::all_of(column.numbers, is_whole)) return std::nullopt;
  if (CountValues(column, rows / 3).distinct <= rows / 3) return std::nullopt;

  std::vector<uint32_t> present;
  std::vector<double> values;
  for (uint32_t row = 0; row < rows; ++row) {
    if (!std::isfinite(column.numbers[row])) continue;
    present.push_back(row);
    values.push_back(column.numbers[row]);
  }
  // A row that is repeated whole brings its id with it, which is no collision.
  std::vector<double> sorted;
  size_t repeats = 0;
  uint32_t previous = 0;
  for (const uint32_t at : numeric::SortedOrder(values)) {
    if (sorted.empty() || values[at] != sorted.back()) {
      sorted.push_back(values[at]);
    } else if (!SameRow(table, present[previous], present[at])) {
      ++repeats;
    }
    previous = at;
  }
  if (sorted.size() < kFewestRows) return std::nullopt;

  const bool in_order =
      std::ranges::is_sorted(values) || std::ranges::is_sorted(values, std::greater());
  const bool gapless = sorted.back() - sorted.front() + 1 == static_cast<double>(sorted.size());
  if (repeats == 0 && in_order && gapless) return wording::kRowCounter;
  const double expected = ExpectedRepeats(sorted);
  if (expected >= 7 && static_cast<double>(repeats) <= expected / 10) {
    return wording::SeldomRepeats(repeats, expected);
  }
  const bool is_long = sorted.back() >= 1e6 && sorted.front() >= 0;
  if (repeats == 0 && sorted.size() >= 20 && (in_order || is_long) && IsEvenlySpread(sorted)) {
    return wording::kSerial;
  }
  return std::nullopt;
}

}  // namespace

std::optional<std::string> FindIdentifier(const Table& table, size_t column) {
  return table[column].kind == ColumnKind::kText ? JudgeText(table[column])
                                                 : JudgeNumbers(table, table[column]);
}

}  // namespace credence::table
