#include "core/table/read/builder.h"

#include <algorithm>
#include <array>
#include <utility>

#include "core/base/format.h"

namespace credence::table::reading {
namespace {

[[gnu::noinline]] void AppendNumbers(const Block& block, size_t slot, Column& column) {
  const size_t start = column.numbers.size();
  const size_t stride = block.layout->numbers;
  column.numbers.resize(start + block.rows);
  double* out = column.numbers.data() + start;
  for (size_t row = 0; row < block.rows; ++row) out[row] = block.numbers[row * stride + slot];
}

[[gnu::noinline]] void AppendTexts(const Block& block, size_t slot, Column& column) {
  constexpr size_t kBatch = 256;
  const size_t stride = block.layout->texts;
  const size_t start = column.codes.size();
  column.codes.resize(start + block.rows, kMissingCode);
  std::array<std::string_view, kBatch> cells;
  std::array<uint32_t, kBatch> rows;
  std::array<uint32_t, kBatch> codes;
  for (uint32_t row = 0; row < block.rows;) {
    size_t count = 0;
    for (; row < block.rows && count < kBatch; ++row) {
      cells[count] = block.texts[row * stride + slot];
      rows[count] = row;
      count += cells[count].data() != nullptr ? 1 : 0;
    }
    column.levels.AddAll(std::span(cells).first(count), std::span(codes).first(count));
    for (size_t at = 0; at < count; ++at) column.codes[start + rows[at]] = codes[at];
  }
}

}  // namespace

void RequireCells(double rows, size_t columns, double bytes_per_row, const Context& context) {
  context.RequireMemory(rows * bytes_per_row,
                        Format("A table of about {:.0f} rows and {} columns", rows, columns),
                        "Use fewer rows or columns.");
}

ColumnBuilder::ColumnBuilder(const Layout& layout) : layout_(layout) { Take(); }

void ColumnBuilder::Reserve(size_t rows, double fraction, const Context& context) {
  const auto have = static_cast<double>(rows);
  const double expected = fraction > 0 ? have / fraction : have;
  // Later rows may be longer than the first, so only a clear excess is refused early.
  if (rows > kMaxRows || expected > 1.5 * kMaxRows) {
    throw TooLarge(Format("The table has about {:.0f} rows, and the limit is {}. Split the file.",
                          expected, kMaxRows));
  }
  if (rows <= capacity_) return;
  const double wanted = fraction == 1 && rows_ == 0 ? have : std::max(1.03 * expected, 1.2 * have);
  const double row_bytes = 8.0 * layout_.numbers + 4.0 * layout_.texts;
  // The columns move one at a time, so those that exist already count towards the need.
  const double owned = static_cast<double>(capacity_) / wanted;
  RequireCells(wanted, columns_.size(), row_bytes * (1 - owned), context);
  capacity_ = static_cast<size_t>(wanted);
  for (Column& column : columns_) {
    if (column.kind == ColumnKind::kNumber) {
      column.numbers.reserve(capacity_);
    } else {
      column.codes.reserve(capacity_);
    }
  }
}

// A column whose texts are nearly all new is taken to go on so. A dictionary may be half empty.
void ColumnBuilder::RequireTexts(double fraction, const Context& context) const {
  constexpr size_t kFewestRows = 100;
  double bytes = 0;
  for (size_t index = 0; index < columns_.size() && rows_ >= kFewestRows; ++index) {
    const Dictionary& levels = columns_[index].levels;
    if (!layout_.columns[index].declared && levels.size() > 0.9 * static_cast<double>(rows_)) {
      bytes += static_cast<double>(levels.Bytes()) / 2;
    }
  }
  context.RequireMemory(bytes * (1 / fraction - 1), "A table with so many different texts",
                        "Use fewer rows, or leave the columns of long text out.");
}

void ColumnBuilder::Append(std::span<const Block> blocks, double fraction, const Context& context) {
  size_t rows = rows_;
  for (const Block& block : blocks) rows += block.rows;
  Reserve(rows, fraction, context);
  // Neighbouring numbers share a cache line, so a thread takes several columns of a wide table.
  const size_t grain = std::clamp<size_t>(columns_.size() / 8, 1, 16);
  ParallelFor(context, columns_.size(), grain, [&](size_t begin, size_t end) {
    for (const Block& block : blocks) {
      for (size_t index = begin; index < end; ++index) {
        const ColumnPlan& plan = layout_.columns[index];
        (plan.kind == ColumnKind::kNumber ? AppendNumbers : AppendTexts)(block, plan.slot,
                                                                         columns_[index]);
      }
    }
  });
  rows_ = rows;
  if (fraction > 0) RequireTexts(fraction, context);
}

std::vector<Column> ColumnBuilder::Take() {
  std::vector<Column> fresh;
  fresh.reserve(layout_.columns.size());
  for (const ColumnPlan& plan : layout_.columns) {
    fresh.push_back(
        {.name = plan.name, .kind = plan.kind, .levels = plan.declared.value_or(Dictionary())});
  }
  rows_ = capacity_ = 0;
  return std::exchange(columns_, std::move(fresh));
}

}  // namespace credence::table::reading
