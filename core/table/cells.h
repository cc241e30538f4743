// What the text of one cell means.
#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "core/base/warning.h"
#include "core/table/table.h"

namespace credence::table {

inline bool IsDigit(char byte) { return byte >= '0' && byte <= '9'; }

// Without the spaces, tabs and no-break spaces around it.
std::string_view Trim(std::string_view text);

// Trim, with the usual case decided in line, for loops over every cell.
inline std::string_view QuickTrim(std::string_view text) {
  const auto is_plain = [](char byte) { return byte > ' ' && byte <= '~'; };
  return text.empty() || (is_plain(text.front()) && is_plain(text.back())) ? text : Trim(text);
}

// "", "?", "NA", "N/A", "#N/A", "<NA>", "NaN", "null" and "\N", in their usual cases.
bool IsMissingMark(std::string_view cell);

// A number as programs and people write it: with a sign, an exponent, thousands marks in groups of
// three, a currency sign or a per cent sign. Infinities are numbers; NaN is not.
std::optional<double> ParseNumber(std::string_view cell, char decimal = '.');

// The key under which labels that differ only in case, width or spaces are equal. It folds the case
// of Latin, Greek and Cyrillic letters.
std::string FoldLabel(std::string_view label);

// Joins the levels of a text column that fold alike, under their commonest spelling. Returns a
// warning that says so, if there were any.
std::optional<Warning> MergeSpellings(Column& column);

}  // namespace credence::table
