#include "core/table/cells.h"

#include <fast_float/fast_float.h>

#include <algorithm>
#include <array>
#include <cmath>
#include <span>
#include <utility>
#include <vector>

#include "core/table/wording.h"

namespace credence::table {
namespace {

using Marks = std::span<const std::string_view>;

constexpr std::array<std::string_view, 4> kSpaces = {" ", "\t", "\u00A0", "\u202F"};
constexpr std::array<std::string_view, 5> kUnits = {"%", "$", "€", "£", "¥"};
constexpr std::array<std::string_view, 2> kMinus = {"-", "−"};

bool StripPrefix(std::string_view& text, Marks marks) {
  const auto mark = std::ranges::find_if(marks, [&](auto it) { return text.starts_with(it); });
  if (mark != marks.end()) text.remove_prefix(mark->size());
  return mark != marks.end();
}

bool StripSuffix(std::string_view& text, Marks marks) {
  const auto mark = std::ranges::find_if(marks, [&](auto it) { return text.ends_with(it); });
  if (mark != marks.end()) text.remove_suffix(mark->size());
  return mark != marks.end();
}

size_t CountDigits(std::string_view text) {
  return std::ranges::find_if_not(text, IsDigit) - text.begin();
}

std::optional<double> ParsePlain(std::string_view text, char decimal) {
  double value = 0;
  const char* start = text.data();
  const char* end = start + text.size();
  const auto [stop, error] = fast_float::from_chars_advanced(
      start, end, value, fast_float::parse_options(fast_float::chars_format::general, decimal));
  if (error == std::errc::invalid_argument || stop != end || std::isnan(value)) return std::nullopt;
  return value;
}

// "1,234,567.8" as "1234567.8". Text with no sound grouping comes back with a mark still in it.
std::string WithoutThousandsMarks(std::string_view text, char decimal) {
  const size_t lead = CountDigits(text);
  if (lead == 0 || lead > 3 || text.front() == '0') return std::string(text);
  const std::array<std::string_view, 6> marks = {
      decimal == '.' ? "," : ".", "'", "’", " ", "\u00A0", "\u202F"};
  std::string plain(text.substr(0, lead));
  text.remove_prefix(lead);
  for (std::string_view rest = text; StripPrefix(rest, marks) && CountDigits(rest) == 3;) {
    plain += rest.substr(0, 3);
    text = rest = rest.substr(3);
  }
  return plain += text;
}

// Text with the letters, digits and marks of East Asian keyboards, U+FF01 to U+FF5E, as ASCII.
std::optional<std::string> FromFullWidth(std::string_view text) {
  if (!text.contains('\xEF')) return std::nullopt;
  std::string narrow;
  for (size_t at = 0; at < text.size(); ++at) {
    const std::string_view next = text.substr(at, 3);
    if (next.size() == 3 && next >= "\uFF01" && next <= "\uFF5E") {
      narrow += static_cast<char>(' ' + ((next[1] & 1) << 6 | (next[2] & 0x3F)));
      at += 2;
    } else {
      narrow += text[at];
    }
  }
  if (narrow.size() == text.size()) return std::nullopt;
  return narrow;
}

// The small form of a letter that takes two bytes in UTF-8.
uint32_t SmallLetter(uint32_t code) {
  const auto within = [&](uint32_t first, uint32_t last) { return code >= first && code <= last; };
  if ((within(0xC0, 0xDE) && code != 0xD7) || within(0x391, 0x3AB) || within(0x410, 0x42F)) {
    return code + 0x20;
  }
  if (within(0x400, 0x40F)) return code + 0x50;
  if (within(0x100, 0x12F) || within(0x132, 0x137) || within(0x14A, 0x177)) return code | 1;
  if (within(0x139, 0x148) || within(0x179, 0x17E)) return code + (code & 1);
  return code == 0x3C2 ? 0x3C3 : code;  // The final sigma.
}

}  // namespace

std::string_view Trim(std::string_view text) {
  while (StripPrefix(text, kSpaces) || StripSuffix(text, kSpaces)) {
  }
  return text;
}

bool IsMissingMark(std::string_view cell) {
  if (cell.empty()) return true;
  if (cell.size() > 4) return false;
  switch (cell.front()) {
    case '?':
      return cell.size() == 1;
    case 'N':
      return cell == "NA" || cell == "N/A" || cell == "NaN" || cell == "NAN" || cell == "NULL" ||
             cell == "Null";
    case 'n':
      return cell == "n/a" || cell == "nan" || cell == "null";
    case '#':
    case '<':
    case '\\':
      return cell == "#N/A" || cell == "<NA>" || cell == "\\N";
    default:
      return false;
  }
}

std::optional<double> ParseNumber(std::string_view cell, char decimal) {
  if (const auto value = ParsePlain(cell, decimal)) return value;
  if (const auto narrow = FromFullWidth(cell)) return ParseNumber(*narrow, decimal);
  bool negative = cell.starts_with('(') && cell.ends_with(')');
  if (negative) cell = cell.substr(1, cell.size() - 2);
  const bool has_unit = StripPrefix(cell, Marks(kUnits).subspan(1)) || StripSuffix(cell, kUnits);
  cell = Trim(cell);
  if (!negative) {
    negative = StripPrefix(cell, kMinus);
    if (!negative && cell.starts_with('+')) cell.remove_prefix(1);
  }
  if (!has_unit) StripPrefix(cell, Marks(kUnits).subspan(1));
  if (cell.empty() || cell.front() == '-') return std::nullopt;
  const auto value = ParsePlain(WithoutThousandsMarks(cell, decimal), decimal);
  return value && negative ? -*value : value;
}

std::string FoldLabel(std::string_view label) {
  if (const auto narrow = FromFullWidth(label)) return FoldLabel(*narrow);
  std::string folded;
  for (label = Trim(label); !label.empty();) {
    const auto lead = static_cast<unsigned char>(label.front());
    if (StripPrefix(label, kSpaces)) {
      if (!folded.ends_with(' ')) folded += ' ';
    } else if ((lead & 0xE0) == 0xC0 && label.size() > 1) {
      const uint32_t code = SmallLetter((lead & 0x1FU) << 6 | (label[1] & 0x3FU));
      folded += {static_cast<char>(0xC0 | code >> 6), static_cast<char>(0x80 | (code & 0x3F))};
      label.remove_prefix(2);
    } else {
      folded += static_cast<char>(lead >= 'A' && lead <= 'Z' ? lead - 'A' + 'a' : lead);
      label.remove_prefix(1);
    }
  }
  return folded;
}

std::optional<Warning> MergeSpellings(Column& column) {
  // Among many single letters, as in character recognition, "a" and "A" are meant to differ.
  constexpr uint32_t kAlphabet = 20;
  const Dictionary& levels = column.levels;
  Dictionary keys;
  std::vector<uint32_t> merged(levels.size());
  for (uint32_t code = 0; code < levels.size(); ++code) {
    const bool is_letter = levels[code].size() == 1 && levels.size() > kAlphabet;
    merged[code] = keys.Add(is_letter ? std::string(levels[code]) : FoldLabel(levels[code]));
  }
  if (keys.size() == levels.size()) return std::nullopt;

  std::vector<size_t> counts(levels.size());
  for (uint32_t& code : column.codes) {
    if (code != kMissingCode) ++counts[std::exchange(code, merged[code])];
  }
  std::vector<uint32_t> commonest(keys.size(), kMissingCode);
  for (uint32_t code = 0; code < levels.size(); ++code) {
    uint32_t& best = commonest[merged[code]];
    if (best == kMissingCode || counts[code] > counts[best]) best = code;
  }
  uint32_t example = 0;
  while (commonest[merged[example]] == example) ++example;
  Warning warning =
      wording::MergedSpellings(column.name, levels[commonest[merged[example]]], levels[example]);
  Dictionary spellings;
  for (const uint32_t code : commonest) spellings.Add(levels[code]);
  column.levels = std::move(spellings);
  return warning;
}

}  // namespace credence::table
