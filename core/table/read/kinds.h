// Guessing each column's kind and decimal mark from the first rows.
#pragma once

#include <span>
#include <string>
#include <vector>

#include "core/table/read/layout.h"
#include "core/table/read/sample.h"

namespace credence::table::reading {

struct Guess {
  Layout layout;
  char decimal = '.';
};

// Throws RowFault if the numbers can be read in two ways.
Guess GuessKinds(std::vector<std::string> names, std::span<const Record> rows, char separator,
                 const ReadOptions& options);

}  // namespace credence::table::reading
