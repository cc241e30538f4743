// Choosing and ordering a table's rows.
#pragma once

#include <cstdint>
#include <span>
#include <string_view>
#include <vector>

#include "core/table/table.h"

namespace credence::table {

// These rows of the table, in this order. Text columns keep all their levels.
Table TakeRows(const Table& table, std::span<const uint32_t> rows);

// Keeps the rows whose cell is spelled exactly `value`; "" keeps those where it is missing.
void KeepEqual(const Column& column, std::string_view value, std::vector<uint32_t>& rows);

// Keeps the rows in which some text cell contains `text`, in any ASCII case.
void KeepContaining(const Table& table, std::string_view text, std::vector<uint32_t>& rows);

// A stable sort with missing cells last. Text that is all digits goes first, by value.
void SortRows(const Column& column, bool descending, std::vector<uint32_t>& rows);

}  // namespace credence::table
