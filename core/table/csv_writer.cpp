#include "core/table/csv_writer.h"

#include <string_view>

#include "core/table/formula.h"

namespace credence::table {
namespace {

void AppendText(std::string_view text, std::string& out) {
  // A spreadsheet may split at semicolons and tabs too, and would then meet a formula mid-cell.
  // Without quotes, a reader may take a line that starts with # or % for a comment.
  const bool quoted = text.find_first_of(",;|\t\"\r\n") != text.npos ||
                      text.substr(0, 1).find_first_of("#%'") != text.npos || text.starts_with("//");
  if (quoted) out += '"';
  if (NeedsApostrophe(text)) out += '\'';
  for (const char character : text) {
    if (character == '"') out += '"';
    out += character;
  }
  if (quoted) out += '"';
}

}  // namespace

std::string CsvHeader(const Table& table) {
  std::string out;
  for (size_t index = 0; index < table.Columns(); ++index) {
    if (index > 0) out += ',';
    AppendText(table[index].name, out);
  }
  return out + '\n';
}

std::string CsvRows(const Table& table, size_t begin, size_t end) {
  std::string out;
  for (size_t row = begin; row < end; ++row) {
    for (size_t index = 0; index < table.Columns(); ++index) {
      if (index > 0) out += ',';
      const Column& column = table[index];
      if (column.IsMissing(row)) continue;
      if (column.kind == ColumnKind::kText) {
        AppendText(column.levels[column.codes[row]], out);
      } else {
        out += column.Spell(row);
      }
    }
    out += '\n';
  }
  return out;
}

}  // namespace credence::table
