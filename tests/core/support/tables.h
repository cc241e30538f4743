// Tables in tests.
#pragma once

#include <string>
#include <string_view>
#include <utility>

#include "core/base/random.h"
#include "core/table/csv_writer.h"
#include "core/table/reader.h"
#include "tests/core/support/harness.h"

namespace credence {

inline table::Table TableOf(std::string_view text, const table::ReadOptions& options = {}) {
  return table::ReadTable(text, options, Harness()).table;
}

// Feeds the text in pieces of random lengths.
inline table::ReadResult ReadInPieces(std::string_view text, size_t longest, Random random,
                                      size_t threads) {
  table::TableReader reader({});
  Harness harness(threads);
  while (true) {
    for (size_t at = 0; at < text.size();) {
      const std::string_view piece = text.substr(at, 1 + random.Below(longest));
      at += piece.size();
      reader.Feed(piece, static_cast<double>(at) / static_cast<double>(text.size()), harness);
    }
    if (auto result = reader.Finish(harness)) return *std::move(result);
  }
}

// A table's CSV under a line with its kinds: n for a number, t for text.
inline std::string Dump(const table::Table& table) {
  std::string kinds;
  for (size_t index = 0; index < table.Columns(); ++index) {
    kinds += table[index].kind == table::ColumnKind::kNumber ? 'n' : 't';
  }
  return kinds + "\n" + table::CsvHeader(table) + table::CsvRows(table, 0, table.Rows());
}

}  // namespace credence
