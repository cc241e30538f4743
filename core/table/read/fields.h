// Splitting delimited text into fields (RFC 4180, with any separator and line end).
#pragma once

#include <array>
#include <cstddef>
#include <string_view>
#include <utility>

#include "core/table/cells.h"
#include "core/table/read/block.h"
#include "core/table/read/format.h"

namespace credence::table::reading {

// A quote is special only at the start of a field, and a doubled one inside stands for itself.
// A space as the separator stands for any run of spaces and tabs.
class FieldSyntax {
 public:
  FieldSyntax(char separator, char quote);

  [[nodiscard]] char Separator() const { return separator_; }
  [[nodiscard]] bool EndsField(char byte) const { return ends_[static_cast<unsigned char>(byte)]; }

  [[nodiscard]] const char* SkipPadding(const char* at) const {
    while (IsPadding(*at)) ++at;
    return at;
  }

  // The trimmed field at `at`, which is past any padding and moves to the field's end. Throws
  // RowFault, naming the field's own line, if a quote is left open.
  [[gnu::always_inline]] std::string_view Read(const char*& at, const char* end,
                                               Unescaped& unescaped) const {
    if (*at == quote_) {
      const auto [field, next] = ReadQuoted({at, end}, unescaped);
      at = next;
      return field;
    }
    const char* start = at;
    while (!EndsField(*at)) ++at;
    return QuickTrim({start, at});
  }

  // Moves from a field's end to the start of the next, or to the line end and returns false.
  bool Advance(const char*& at) const {
    if (IsLineEnd(*at)) return false;
    at = SkipPadding(at + 1);
    return separator_ != ' ' || !IsLineEnd(*at);
  }

  // As Parser::WholeRows.
  [[nodiscard]] size_t WholeRows(std::string_view text) const;

 private:
  [[nodiscard]] bool IsPadding(char byte) const { return byte == ' ' || byte == padding_; }
  [[nodiscard]] bool OpensField(std::string_view text, size_t quote) const;
  [[nodiscard]] size_t FindClosingQuote(std::string_view text, size_t opening) const;
  // The field and its end. Returning both keeps the caller's cursor in a register.
  std::pair<std::string_view, const char*> ReadQuoted(std::string_view text,
                                                      Unescaped& unescaped) const;

  char separator_;
  char quote_;
  char padding_;  // A tab, unless that is the separator.
  std::array<bool, 256> ends_ = {};
};

}  // namespace credence::table::reading
