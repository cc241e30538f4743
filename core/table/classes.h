// A column's distinct values, and a column read as class labels.
#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "core/base/warning.h"
#include "core/table/table.h"

namespace credence::table {

inline constexpr size_t kMaxClasses = 1000;

struct ValueCounts {
  size_t missing = 0;
  size_t distinct = 0;
};

// Stops early, with both counts too low, once there are more than `enough` distinct values.
// O(rows).
ValueCounts CountValues(const Column& column, size_t enough = SIZE_MAX);

// The column as text with only the levels that occur: numbers ascending, text in its own order.
Column AsLevels(const Column& column);

struct Classes {
  std::vector<std::string> names;
  std::vector<size_t> counts;    // None is 0.
  std::vector<uint32_t> labels;  // One for each row: a class or kMissingCode.

  // Also finds "Spam" as "spam" and "+1" as "1".
  [[nodiscard]] std::optional<uint32_t> Find(std::string_view name) const;
};

// Labels that differ only in case or spaces are one class, which adds a warning.
Classes ReadClasses(const Column& column, Warnings& warnings);

}  // namespace credence::table
