#include "core/table/formula.h"

#include <fast_float/fast_float.h>

#include "core/table/cells.h"

namespace credence::table {

bool NeedsApostrophe(std::string_view text) {
  const size_t start = text.find_first_not_of(" \t\r\n", text.find_first_not_of('\''));
  if (start == std::string_view::npos) return false;
  text.remove_prefix(start);
  if (text.front() == '=' || text.front() == '@') return true;
  if ((text.front() != '+' && text.front() != '-') || text.size() == 1) return false;
  // To a spreadsheet, "inf" and "nan(x)" are names.
  if (!IsDigit(text[1]) && text[1] != '.') return true;
  double number = 0;
  const char* const end = text.data() + text.size();
  return fast_float::from_chars(text.data() + 1, end, number).ptr != end;
}

}  // namespace credence::table
