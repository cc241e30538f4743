// Reading a table from delimited text, ARFF or LIBSVM.
#pragma once

#include <cstddef>
#include <functional>
#include <map>
#include <memory>
#include <optional>
#include <string>
#include <string_view>

#include "core/base/context.h"
#include "core/base/warning.h"
#include "core/table/table.h"

namespace credence::table {

inline constexpr size_t kMaxRows = 100'000'000;
inline constexpr size_t kMaxColumns = 100'000;
inline constexpr size_t kMaxRowBytes = size_t{32} << 20;

// What is not given is guessed from the start of the text.
struct ReadOptions {
  std::optional<char> separator = {};  // A space stands for any run of spaces and tabs.
  std::optional<char> decimal = {};    // '.' or ','.
  std::optional<bool> header = {};

  // Keeps every column that `kinds` does not name as text, spelled as in the file less the spaces
  // around it. Only an empty cell is then missing: "NA", "?" and "-" are levels.
  bool text = false;

  // Skips a delimited row with too many or too few cells, and counts it in a warning.
  bool skip_bad_rows = false;

  // Columns whose kind is known, by name. A name that the file lacks is no error.
  std::map<std::string, ColumnKind, std::less<>> kinds = {};

  size_t first_line = 1;  // What messages call it.
};

// How delimited text was read.
struct Dialect {
  char separator = ',';
  char decimal = '.';
  bool header = true;
  size_t skipped_lines = 0;  // Titles and comments above the table.
};

enum class TextFormat { kDelimited, kArff, kLibsvm };

struct ReadResult {
  Table table;
  TextFormat format;
  std::optional<Dialect> dialect;  // For delimited text.
  Warnings warnings;
};

// Takes UTF-8 text in pieces that may end anywhere. The result does not depend on the pieces or on
// the number of threads. Faults throw Error(kBadInput) with their line, and a table past the limits
// or the memory budget throws Error(kTooLarge) as soon as its size can be estimated.
class TableReader {
 public:
  explicit TableReader(ReadOptions options);
  ~TableReader();
  TableReader(TableReader&& other) noexcept;

  // `fraction` is the share of the file that has been fed once this piece is, or 0 if the rows are
  // to be taken in batches.
  void Feed(std::string_view text, double fraction, const Context& context);

  // Removes and returns the rows read so far, which may be none. It needs ReadOptions::text, so
  // that no column changes its kind later. Each batch has levels of its own.
  Table TakeBatch();

  // Ends the text. Returns nothing if late rows proved a guess wrong, as when a column of numbers
  // turns out to hold words: feed the text again from its start. That happens once at most.
  std::optional<ReadResult> Finish(const Context& context);

 private:
  class Pass;

  ReadOptions options_;
  std::unique_ptr<Pass> pass_;
};

// Reads a whole text:  const Table table = ReadTable("x,y\n1,a\n", {}, Harness()).table;
ReadResult ReadTable(std::string_view text, const ReadOptions& options, const Context& context);

}  // namespace credence::table
