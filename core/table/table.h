// A table as it was read from a file, or as a job returns it.
#pragma once

#include <cmath>
#include <cstdint>
#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "core/base/dictionary.h"

namespace credence::table {

enum class ColumnKind { kNumber, kText };

// The code of an empty cell in a text column.
inline constexpr uint32_t kMissingCode = UINT32_MAX;

struct Column {
  std::string name;
  ColumnKind kind = ColumnKind::kNumber;
  std::vector<double> numbers = {};  // kNumber: one for each row, NaN where missing.
  std::vector<uint32_t> codes = {};  // kText: one for each row, a level or kMissingCode.
  Dictionary levels = {};

  [[nodiscard]] size_t Rows() const {
    return kind == ColumnKind::kNumber ? numbers.size() : codes.size();
  }
  [[nodiscard]] bool IsMissing(size_t row) const {
    return kind == ColumnKind::kNumber ? std::isnan(numbers[row]) : codes[row] == kMissingCode;
  }

  // The cell as text: the shortest spelling that reads back as the same number, or "" if missing.
  [[nodiscard]] std::string Spell(size_t row) const;
};

Column NumberColumn(std::string name, std::vector<double> numbers);
Column TextColumn(std::string name, std::vector<uint32_t> codes, Dictionary levels);

// Columns of equal length with distinct names. They are immutable, so tables share them and a copy
// of a table is cheap.
class Table {
 public:
  void Add(Column column);
  void Add(std::shared_ptr<const Column> column);

  [[nodiscard]] size_t Rows() const { return columns_.empty() ? 0 : columns_.front()->Rows(); }
  [[nodiscard]] size_t Columns() const { return columns_.size(); }
  [[nodiscard]] const Column& operator[](size_t index) const { return *columns_[index]; }
  [[nodiscard]] const std::shared_ptr<const Column>& Share(size_t index) const {
    return columns_[index];
  }

  [[nodiscard]] std::optional<size_t> Find(std::string_view name) const;

  // Find, for a name that a user gave as `option`. Throws Error(kBadOption) if there is none.
  [[nodiscard]] size_t Require(std::string_view name, std::string option) const;

 private:
  std::vector<std::shared_ptr<const Column>> columns_;
  Dictionary names_;
};

struct ColumnSpec {
  std::string name;
  ColumnKind kind;
};

std::vector<ColumnSpec> SpecsOf(const Table& table);
std::vector<std::string> NamesOf(const Table& table);

}  // namespace credence::table
