// Joining two tables by id.
#pragma once

#include <cstddef>
#include <optional>
#include <string>

#include "core/base/context.h"
#include "core/base/warning.h"
#include "core/table/table.h"

namespace credence::table {

// The columns that hold the ids. With neither, they are identifier columns of one name or, failing
// that, the first or identifier columns whose values match best.
struct JoinKeys {
  std::optional<std::string> left_key = {};
  std::optional<std::string> right_key = {};
};

struct Joined {
  Table table;
  std::string left_key;
  std::string right_key;
  size_t matched = 0;  // Rows of the left table.
  Warnings warnings = {};
};

// Every row of `left`, in order, with the other columns of the row of `right` that has its id, or
// missing values. A column that only repeats the left one of its name is left out; one that differs
// gets a suffix. Throws Error(kBadInput) if an id names two rows of `right`, if no row matches, or
// if two pairs of columns would match the rows differently. O(cells).
Joined JoinTables(const Table& left, const Table& right, const JoinKeys& keys,
                  const Context& context);

}  // namespace credence::table
