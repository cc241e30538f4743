// What the reader needs from each kind of text.
#pragma once

#include <cstddef>
#include <memory>
#include <optional>
#include <string_view>

#include "core/base/warning.h"
#include "core/table/read/block.h"
#include "core/table/read/layout.h"
#include "core/table/reader.h"

namespace credence::table::reading {

// The first whole lines of a text. It ends with a line end, as does all text that a parser sees,
// so scanning a line needs no test for the end of the buffer.
struct Head {
  std::string_view text;
  bool is_all = false;  // No more can be had.
};

class Parser {
 public:
  virtual ~Parser() = default;

  // The length of the whole rows with which `text` starts. Unlike a Head, it may end anywhere.
  [[nodiscard]] virtual size_t WholeRows(std::string_view text) const {
    return text.find_last_of("\r\n") + 1;
  }

  // Adds these whole rows to a block with room for one on each line. Throws RowFault.
  virtual void Parse(std::string_view rows, const Layout& layout, Block& block) const = 0;
};

// What the head of a text says about the rest.
struct Opening {
  TextFormat format;
  Layout layout;
  std::unique_ptr<const Parser> parser;
  size_t body = 0;  // Where the rows start.
  std::optional<Dialect> dialect = {};
  Warnings warnings = {};
};

inline bool IsLineEnd(char byte) { return byte == '\n' || byte == '\r'; }
inline bool IsBlank(char byte) { return byte == ' ' || byte == '\t'; }

inline const char* SkipBlanks(const char* at) {
  while (IsBlank(*at)) ++at;
  return at;
}

inline const char* FindLineEnd(const char* at) {
  while (!IsLineEnd(*at)) ++at;
  return at;
}

// Each Open function returns nothing if it needs a longer head, and throws RowFault or Error.
bool IsArff(Head head);
std::optional<Opening> OpenArff(Head head, const ReadOptions& options);

bool IsLibsvm(Head head);
Opening OpenLibsvm(Head head, const ReadOptions& options);

std::optional<Opening> OpenDelimited(Head head, const ReadOptions& options);

}  // namespace credence::table::reading
