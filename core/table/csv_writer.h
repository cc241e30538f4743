// Tables as CSV (RFC 4180, with \n line ends).
#pragma once

#include <cstddef>
#include <string>

#include "core/table/table.h"

namespace credence::table {

// Text that a spreadsheet would run as a formula gets an apostrophe in front. Text that is just a
// signed number or a lone sign, such as the label -1, is written as it is.
std::string CsvHeader(const Table& table);
std::string CsvRows(const Table& table, size_t begin, size_t end);

}  // namespace credence::table
