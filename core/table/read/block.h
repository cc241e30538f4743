// The cells of some consecutive rows, as one thread parses them.
#pragma once

#include <algorithm>
#include <cstddef>
#include <limits>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "core/base/error.h"
#include "core/table/read/layout.h"

namespace credence::table::reading {

// A fault in the row that starts at `row`. The reader turns that into a line number, and puts
// "Line 41" in front of the message.
class RowFault : public Error {
 public:
  RowFault(const char* row, const std::string& message, std::string option = {});

  [[nodiscard]] const char* Row() const { return row_; }

 private:
  const char* row_;
};

// Something that does not stop the reading but may earn a warning.
struct Oddity {
  enum class Kind { kWord, kShortRow, kNote, kBadRow, kWeight };

  Kind kind;
  size_t column = 0;
  const char* row = nullptr;
  std::string_view text = {};
};

// Room for text with its escapes undone, at addresses that do not change.
class Unescaped {
 public:
  char* Allocate(size_t bytes) {
    constexpr size_t kPage = 1 << 14;
    if (pages_.empty() || used_ + bytes > pages_.back().size()) {
      pages_.emplace_back(std::max(bytes, kPage));
      used_ = 0;
    }
    return pages_.back().data() + std::exchange(used_, used_ + bytes);
  }

 private:
  std::vector<std::vector<char>> pages_;
  size_t used_ = 0;
};

// Cells are stored row by row, each kind apart. Texts are views of the input, which must outlive
// them; a null view is a missing value.
struct Block {
  static constexpr double kMissing = std::numeric_limits<double>::quiet_NaN();

  // Empties the block, and makes room for `max_rows` rows.
  void Reset(const Layout& new_layout, size_t max_rows);

  // A row's cells are set between these two calls.
  void BeginRow(const char* where) {
    row = where;
    row_numbers = numbers.data() + rows * layout->numbers;
    row_texts = texts.data() + rows * layout->texts;
  }
  void EndRow() { ++rows; }

  // Sets a cell of a number column from any spelling. Words become missing, and an Oddity.
  void SetNumber(size_t column, std::string_view cell);
  void SetMissing(size_t column);

  const Layout* layout = nullptr;
  size_t rows = 0;
  std::vector<double> numbers;
  std::vector<std::string_view> texts;
  Unescaped unescaped;

  const char* row = nullptr;
  double* row_numbers = nullptr;
  std::string_view* row_texts = nullptr;

  std::vector<Oddity> oddities;
  std::vector<bool> has_digit_ids;      // For each column.
  std::vector<std::string> unforeseen;  // Names of number columns that the layout lacks.
};

// The error for a cell such as "1,234" in a file that does not show its decimal mark.
std::string DescribeAmbiguousNumber(std::string_view column, std::string_view cell);

}  // namespace credence::table::reading
