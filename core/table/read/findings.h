// What the rows showed that the head of the text did not.
#pragma once

#include <cstddef>
#include <functional>
#include <map>
#include <string>
#include <utility>
#include <vector>

#include "core/base/warning.h"
#include "core/table/read/block.h"

namespace credence::table::reading {

class Findings {
 public:
  // The layout must outlive the findings.
  explicit Findings(const Layout& layout);

  void Add(const Block& block, const std::function<size_t(const char* row)>& line_of);

  // Adds to `options` the kinds that the layout should have had. Returns whether there were any.
  bool Correct(const std::vector<Column>& columns, ReadOptions& options) const;

  // Throws Error(kBadInput) if a column that must hold numbers is mostly words.
  [[nodiscard]] Warnings ListWarnings() const;

 private:
  struct First {
    size_t count = 0;
    size_t line = 0;
    std::string text;
  };

  [[nodiscard]] Warning Describe(Oddity::Kind kind, size_t column, const First& first) const;

  const Layout& layout_;
  size_t rows_ = 0;
  std::map<std::pair<Oddity::Kind, size_t>, First> oddities_;
  std::vector<bool> has_digit_ids_;
  std::vector<std::string> unforeseen_;
};

// Merges the spellings of a guessed column's labels, and warns of one that is nearly all numbers.
void ReviewTextColumn(Column& column, Warnings& warnings);

}  // namespace credence::table::reading
