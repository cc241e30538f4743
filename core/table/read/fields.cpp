#include "core/table/read/fields.h"

#include <bit>
#include <xsimd/xsimd.hpp>

namespace credence::table::reading {

namespace {

// The place of the first such byte from `at` on, or the text's size.
[[gnu::always_inline]] inline size_t Find(std::string_view text, char byte, size_t at) {
  using Bytes = xsimd::make_sized_batch_t<uint8_t, 16>;
  const auto* bytes = reinterpret_cast<const uint8_t*>(text.data());
  for (; at + Bytes::size <= text.size(); at += Bytes::size) {
    const auto found = (Bytes::load_unaligned(bytes + at) == Bytes(byte)).mask();
    if (found != 0) return at + std::countr_zero(static_cast<uint32_t>(found));
  }
  while (at < text.size() && text[at] != byte) ++at;
  return at;
}

}  // namespace

FieldSyntax::FieldSyntax(char separator, char quote)
    : separator_(separator), quote_(quote), padding_(separator == '\t' ? ' ' : '\t') {
  for (const char byte : {separator, separator == ' ' ? '\t' : separator, '\n', '\r'}) {
    ends_[static_cast<unsigned char>(byte)] = true;
  }
}

bool FieldSyntax::OpensField(std::string_view text, size_t quote) const {
  while (quote > 0 && !EndsField(text[quote - 1])) {
    if (!IsPadding(text[--quote])) return false;
  }
  return true;
}

size_t FieldSyntax::FindClosingQuote(std::string_view text, size_t opening) const {
  size_t at = Find(text, quote_, opening + 1);
  while (at + 1 < text.size() && text[at + 1] == quote_) at = Find(text, quote_, at + 2);
  return at;
}

size_t FieldSyntax::WholeRows(std::string_view text) const {
  size_t whole = 0;
  for (size_t from = 0; from < text.size();) {
    size_t opening = Find(text, quote_, from);
    while (opening < text.size() && !OpensField(text, opening))
      opening = Find(text, quote_, opening + 1);
    size_t at = opening;
    while (at > from && !IsLineEnd(text[at - 1])) --at;
    if (at > from) whole = at;
    from = opening < text.size() ? FindClosingQuote(text, opening) + 1 : opening;
  }
  return whole;
}

std::pair<std::string_view, const char*> FieldSyntax::ReadQuoted(std::string_view text,
                                                                 Unescaped& unescaped) const {
  const auto left_open = [&] {
    return RowFault(&text.front(),
                    " opens a quote that is not closed. Close it, or double a quote that is part "
                    "of the text.");
  };
  const size_t closing = FindClosingQuote(text, 0);
  if (closing == text.size()) throw left_open();
  const std::string_view inside = text.substr(1, closing - 1);
  const char* after = text.data() + closing + 1;
  const char* end = after;
  while (!EndsField(*end)) ++end;

  if (!QuickTrim({after, end}).empty()) {
    // As in `"Best" offer`. Across lines, it is a lone quote that has swallowed the rows between.
    if (inside.find_first_of("\r\n") != inside.npos) throw left_open();
    return {Trim({&text.front(), end}), end};
  }
  const std::string_view ahead = text.substr(0, closing + 16);
  if (Find(ahead, quote_, 1) == closing && Find(ahead, '\r', 1) > closing)
    return {QuickTrim(inside), end};
  char* const field = unescaped.Allocate(inside.size());
  size_t length = 0;
  for (const char* at = inside.data(); at < after - 1; ++at) {
    field[length++] = *at == '\r' ? '\n' : *at;
    if (*at == quote_ || (*at == '\r' && at[1] == '\n')) ++at;
  }
  return {QuickTrim({field, length}), end};
}

}  // namespace credence::table::reading
