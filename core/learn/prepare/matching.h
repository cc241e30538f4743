// Finding a model's columns, categories and classes in another table.
#pragma once

#include <cstdint>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "core/base/dictionary.h"
#include "core/table/table.h"

namespace credence::learn {

// Distinct names. A text finds the name that it spells exactly or else, if there is just one, the
// name that differs from it only in case, in spaces or in how a number is written.
class NameIndex {
 public:
  void Add(std::string_view name);

  [[nodiscard]] std::optional<uint32_t> Find(std::string_view text) const;
  [[nodiscard]] std::string_view operator[](uint32_t index) const { return names_[index]; }
  [[nodiscard]] uint32_t size() const { return names_.size(); }

 private:
  Dictionary names_;
  Dictionary keys_;
  std::vector<std::optional<uint32_t>> name_of_key_;
};

// The table's columns of these names, in this order and converted to these kinds. Throws
// Error(kBadInput) that names the columns which are missing, or a cell that is not a number.
// Messages number the table's first row `first_row` + 1.
table::Table MatchColumns(const table::Table& table, std::span<const table::ColumnSpec> wanted,
                          size_t first_row = 0);

// Those of the named columns that the table has.
table::Table PickColumns(const table::Table& table, std::span<const std::string> names);

// For each row the class that `column` names, or kMissingCode where it is empty or names none.
std::vector<uint32_t> MatchClasses(const table::Column& column,
                                   std::span<const std::string> classes);

}  // namespace credence::learn
