// Text that a spreadsheet would run as a formula is written behind an apostrophe, and read without.
#pragma once

#include <string_view>

namespace credence::table {

// Whether it starts with =, @, + or -, past any apostrophes and white space. A signed number or a
// lone sign, such as the label -1, does not count.
bool NeedsApostrophe(std::string_view text);

inline std::string_view WithoutApostrophe(std::string_view cell) {
  return cell.starts_with('\'') && NeedsApostrophe(cell) ? cell.substr(1) : cell;
}

}  // namespace credence::table
