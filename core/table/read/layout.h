// The columns that a reader means to fill, and the rules by which it chooses their kinds.
#pragma once

#include <cstddef>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "core/base/dictionary.h"
#include "core/table/reader.h"

namespace credence::table::reading {

struct ColumnPlan {
  std::string name;
  ColumnKind kind = ColumnKind::kNumber;
  bool settled = false;  // The kind was given or declared, so the cells cannot change it.
  char decimal = '.';
  std::optional<Dictionary> declared = {};  // The levels that a header lists.
  size_t slot = 0;                          // Its place among the columns of its kind.
};

// What a cell with the other decimal mark, such as "12,5" in a column of points, is taken for.
enum class OtherDecimal {
  kWord,     // The user named the mark.
  kNumber,   // The first rows showed which mark is usual.
  kUnknown,  // They did not, so "1,234" has two readings.
};

struct Layout {
  std::vector<ColumnPlan> columns;
  size_t numbers = 0;
  size_t texts = 0;
  OtherDecimal other_decimal = OtherDecimal::kWord;
};

// Gives empty names a number and repeated ones a suffix, applies the kinds that the options ask
// for, and numbers the slots. Throws Error(kTooLarge) past kMaxColumns.
Layout MakeLayout(std::vector<ColumnPlan> columns, const ReadOptions& options);

// Throws Error(kTooLarge) if `columns` exceeds kMaxColumns.
void CheckColumnCount(size_t columns);

// Marks that stand for a missing value in a column of numbers, where they cannot be labels.
bool IsMissingNumber(std::string_view cell);

// Digits that a double would not give back: leading zeros, or more than 2^53.
bool IsDigitId(std::string_view cell);

// Whether so few words among so many numbers are slips, to be read as missing.
bool AreSlips(size_t words, size_t numbers);

}  // namespace credence::table::reading
