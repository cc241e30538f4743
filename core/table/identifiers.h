// Recognising, by their values alone, columns that name a row rather than describe it.
#pragma once

#include <cstddef>
#include <optional>
#include <string>

#include "core/table/table.h"

namespace credence::table {

// Why the column is an identifier, if it is one. Text is one if its values seldom repeat. Whole
// numbers are one if they count the rows, if they never collide although measurements so close
// together would, or if they are distinct, evenly spread and either in order or long. A column with
// a fraction in it never is. O(rows).
std::optional<std::string> FindIdentifier(const Table& table, size_t column);

}  // namespace credence::table
