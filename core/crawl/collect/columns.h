// Finding the columns of a link list or a host list. Both are read as text with no header, since
// only a reader that knows what a host looks like can tell a heading from one.
#pragma once

#include <cstddef>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "core/table/table.h"

namespace credence::crawl {

inline std::string_view CellText(const table::Column& column, size_t row) {
  return column.IsMissing(row) ? std::string_view() : column.levels[column.codes[row]];
}

// A column that says something of a link, by the values for which it holds.
struct LinkMark {
  size_t column;
  bool (*holds)(std::string_view cell);
};

struct LinkColumns {
  size_t first_row = 0;  // After the header.
  size_t source = 0;
  size_t target = 1;
  std::string source_heading = {};  // Empty if there is no header.
  std::vector<LinkMark> nofollow = {};
  std::vector<LinkMark> resource = {};  // A script, a style sheet or an image, and no hyperlink.
};

// The user's names for the two ends.
struct LinkHeadings {
  std::optional<std::string> source = {};
  std::optional<std::string> target = {};
};

// From a list's first rows: by the user's headings, by those that crawlers use, or as the two
// columns that hold addresses. Throws Error(kBadInput) if that leaves it open.
LinkColumns FindLinkColumns(const table::Table& rows, const LinkHeadings& headings);

struct HostColumns {
  size_t first_row = 0;
  size_t host = 0;
  std::optional<size_t> label = {};
};

// By their headings, or as the first column of addresses and the column after it.
HostColumns FindHostColumns(const table::Table& rows);

enum class ListKind { kOther, kLinks, kLabels, kHosts };

// What a file's first rows plainly are. Links between numbered hosts could be any table.
ListKind JudgeList(const table::Table& rows);

}  // namespace credence::crawl
