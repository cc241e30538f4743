// Reading a table in pieces. A reader's handle never leaves the worker.
#pragma once

#include "core/jobs/tables/views.h"
#include "core/table/reader.h"

namespace credence::jobs {

using ReaderHandle = Handle<table::TableReader>;

enum class DecimalMark {
  kPoint,  // "."
  kComma,  // ","
};

// What is not given is guessed.
struct ParseOptions {
  std::optional<std::string> separator;  // One character. A space is any run of spaces and tabs.
  std::optional<DecimalMark> decimal;
  // Whether the first row names the columns. If not, they are `column1`, `column2` and so on.
  std::optional<bool> header;
  bool text = false;  // Keeps every column as text, as spelled. Only an empty cell is then missing.
  // Skips a delimited row with too many or too few cells, and counts it in a warning.
  bool skip_bad_rows = false;
  // Columns whose kind is known, whatever `text` says. A name that the file lacks is no error.
  std::vector<table::ColumnSpec> kinds = {};
};

// How delimited text was read. The first three can be handed back, changed, as options.
struct Dialect {
  std::string separator;
  DecimalMark decimal;
  bool header;
  size_t skipped_lines;  // Titles and comments above the table.
};

struct ParsedTable : Table {
  table::TextFormat format;
  std::optional<Dialect> dialect;  // Only delimited text and workbooks have one.
  Warnings warnings;
};

// These follow TableReader. Messages give the first line the number `first_line`.
Step<ReaderHandle> OpenReader(const ParseOptions& options, uint32_t first_line);
Step<void> FeedReader(const ReaderHandle& reader, Bytes text, Share fraction,
                      const Context& context);
Step<Table> TakeBatch(const ReaderHandle& reader);
Step<Nullable<ParsedTable>> FinishReader(const ReaderHandle& reader, const Context& context);

}  // namespace credence::jobs
