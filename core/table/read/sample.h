// The first rows of delimited text, split by the separator that suits them best.
#pragma once

#include <cstddef>
#include <optional>
#include <string_view>
#include <vector>

#include "core/table/read/fields.h"

namespace credence::table::reading {

struct Record {
  std::string_view text;  // Without its line end.
  std::vector<std::string_view> cells;

  // The number of cells up to the last that is not empty.
  [[nodiscard]] size_t Reach() const;
};

struct Sample {
  FieldSyntax syntax;
  std::vector<Record> records = {};  // None is empty.
  size_t width = 1;                  // The commonest number of cells.
  Unescaped unescaped = {};
};

// Tries each usual separator, unless one is given.
Sample TakeSample(std::string_view head, std::optional<char> separator);

// The record at `at`, which moves past its line end.
Record ReadRecord(const FieldSyntax& syntax, const char*& at, const char* end,
                  Unescaped& unescaped);

// The length of the "#", "%" or "//" with which a line starts.
size_t CommentMark(std::string_view line);

// Whether the cell is a number with either decimal mark.
bool IsNumeral(std::string_view cell);

}  // namespace credence::table::reading
