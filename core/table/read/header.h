// Finding where a table starts among titles and comments, and whether it names its columns.
#pragma once

#include <cstddef>
#include <optional>
#include <string>
#include <vector>

#include "core/table/read/sample.h"

namespace credence::table::reading {

struct TableStart {
  std::vector<std::string> names;  // One for each column; empty where it has none.
  std::optional<size_t> header;    // Records of the sample.
  size_t body = 0;
};

// The sample has a record. `has_header` overrules the guess.
TableStart FindTableStart(Sample& sample, std::optional<bool> has_header);

}  // namespace credence::table::reading
