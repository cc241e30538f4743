// Gathering parsed blocks into columns.
#pragma once

#include <cstddef>
#include <span>
#include <vector>

#include "core/base/context.h"
#include "core/table/read/block.h"

namespace credence::table::reading {

class ColumnBuilder {
 public:
  // The layout must outlive the builder.
  explicit ColumnBuilder(const Layout& layout);

  // `fraction` is as in TableReader::Feed. It lets the columns be sized once, and a table that will
  // not fit be refused at its first rows.
  void Append(std::span<const Block> blocks, double fraction, const Context& context);

  // The columns so far. The builder starts again with none.
  std::vector<Column> Take();

 private:
  void Reserve(size_t rows, double fraction, const Context& context);
  void RequireTexts(double fraction, const Context& context) const;

  const Layout& layout_;
  std::vector<Column> columns_;
  size_t rows_ = 0;
  size_t capacity_ = 0;
};

// Throws Error(kTooLarge) unless the context has memory for these cells.
void RequireCells(double rows, size_t columns, double bytes_per_row, const Context& context);

}  // namespace credence::table::reading
