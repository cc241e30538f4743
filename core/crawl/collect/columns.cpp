#include "core/crawl/collect/columns.h"

#include <algorithm>
#include <initializer_list>

#include "core/base/error.h"
#include "core/base/format.h"
#include "core/crawl/collect/address.h"
#include "core/table/cells.h"

namespace credence::crawl {
namespace {

using Words = std::initializer_list<std::string_view>;

bool IsOneOf(std::string_view word, Words words) { return std::ranges::contains(words, word); }

// "Referring Page URL" as "referringpageurl".
std::string Squeeze(std::string_view heading) {
  std::string key = table::FoldLabel(heading);
  std::erase_if(key, [](char byte) {
    return byte > 0 && !table::IsDigit(byte) && (byte < 'a' || byte > 'z');
  });
  return key;
}

// "Referring Page URL" as "referring", and "URL" as "".
std::string Stem(std::string_view heading) {
  std::string key = Squeeze(heading);
  for (const std::string_view part :
       {"url", "uri", "hostname", "host", "domain", "website", "site", "page", "address", "node"}) {
    if (const size_t at = key.find(part); at != key.npos) key.erase(at, part.size());
  }
  if (key.ends_with("id")) key.resize(key.size() - 2);
  return key;
}

bool NamesSource(std::string_view heading) {
  return IsOneOf(Stem(heading), {"source", "src", "from", "referring", "referrer", "referer",
                                 "origin", "linking", "linkfrom"});
}

bool NamesTarget(std::string_view heading) {
  return IsOneOf(Stem(heading), {"target", "tgt", "destination", "dest", "dst", "to", "linked",
                                 "linkto", "linksto", "href", "outlink"});
}

bool NamesHost(std::string_view heading) {
  return !heading.empty() && IsOneOf(Stem(heading), {"", "s", "item", "name", "seed", "seeds"});
}

bool NamesLabel(std::string_view heading) {
  return IsOneOf(Squeeze(heading), {"label", "class", "truth", "verdict", "isspam"});
}

bool SaysYes(std::string_view cell) {
  return IsOneOf(table::FoldLabel(cell), {"true", "yes", "1", "nofollow"});
}

bool SaysNo(std::string_view cell) {
  return IsOneOf(table::FoldLabel(cell), {"false", "no", "0", "nofollow"});
}

bool WithholdsEndorsement(std::string_view cell) {
  const std::string rel = table::FoldLabel(cell);
  return std::ranges::any_of(Words{"nofollow", "sponsored", "ugc"},
                             [&](std::string_view word) { return rel.contains(word); });
}

bool IsResource(std::string_view cell) {
  return IsOneOf(table::FoldLabel(cell),
                 {"image", "img", "css", "javascript", "js", "font", "swf"});
}

// A list's headings, if it has any, and what stands below them.
class Outline {
 public:
  template <typename IsHeading>
  Outline(const table::Table& rows, IsHeading is_heading) : rows_(rows) {
    // A title may be as wide as the header.
    constexpr size_t kLatestHeader = 5;
    for (size_t column = 0; column < rows.Columns(); ++column)
      headings_.emplace_back(rows[column].name);
    if (std::ranges::any_of(headings_, is_heading)) return;
    for (size_t row = 0; row < std::min(kLatestHeader, rows.Rows()); ++row) {
      TakeAsHeader(row);
      if (std::ranges::any_of(headings_, LooksLikeAddress)) break;
      if (std::ranges::any_of(headings_, is_heading)) return;
    }
    if (StartsWithWords()) {
      TakeAsHeader(0);
    } else {
      headings_.assign(rows.Columns(), {});
      first_row_ = 0;
    }
  }

  [[nodiscard]] size_t FirstRow() const { return first_row_; }
  [[nodiscard]] std::string_view Heading(size_t column) const { return headings_[column]; }

  [[nodiscard]] std::vector<size_t> AddressColumns() const {
    std::vector<size_t> columns;
    for (size_t column = 0; column < rows_.Columns(); ++column) {
      if (Mostly(column, first_row_, LooksLikeAddress)) columns.push_back(column);
    }
    return columns;
  }

  // Of several such columns, the first that holds addresses.
  template <typename Fits>
  [[nodiscard]] std::optional<size_t> Headed(Fits fits) const {
    for (const size_t column : AddressColumns()) {
      if (fits(headings_[column])) return column;
    }
    const auto found = std::ranges::find_if(headings_, fits);
    if (found == headings_.end()) return std::nullopt;
    return found - headings_.begin();
  }

 private:
  void TakeAsHeader(size_t row) {
    for (size_t column = 0; column < rows_.Columns(); ++column) {
      headings_[column] = CellText(rows_[column], row);
    }
    first_row_ = row + 1;
  }

  [[nodiscard]] bool Mostly(size_t column, size_t from, bool (*holds)(std::string_view)) const {
    constexpr size_t kRowsAsked = 200;
    size_t filled = 0;
    size_t holding = 0;
    const size_t end = std::min(rows_.Rows(), from + kRowsAsked);
    for (size_t row = from; row < end; ++row) {
      filled += rows_[column].IsMissing(row) ? 0 : 1;
      holding += holds(CellText(rows_[column], row)) ? 1 : 0;
    }
    return 2 * holding > filled && 4 * filled >= end - from;
  }

  // Whether the first row has words where the others have addresses or numbers.
  [[nodiscard]] bool StartsWithWords() const {
    const auto is_data = [](std::string_view cell) {
      return LooksLikeAddress(cell) || table::ParseNumber(cell).has_value();
    };
    bool has_data_below = false;
    for (size_t column = 0; column < rows_.Columns() && rows_.Rows() > 1; ++column) {
      if (is_data(CellText(rows_[column], 0))) return false;
      has_data_below |= Mostly(column, 1, is_data);
    }
    return has_data_below;
  }

  const table::Table& rows_;
  std::vector<std::string_view> headings_;
  size_t first_row_ = 0;
};

// The reader's names for the columns of a list with no header let the user pick them by number.
std::optional<size_t> Chosen(const table::Table& rows, const Outline& outline,
                             const std::optional<std::string>& name, const std::string& option) {
  if (!name) return std::nullopt;
  const auto fits = [&](std::string_view heading) {
    return table::FoldLabel(heading) == table::FoldLabel(*name);
  };
  if (const auto column = outline.Headed(fits)) return column;
  if (const auto column = rows.Find(*name)) return column;
  throw BadInput(
      Format("There is no column {}. Give a heading, or column1, column2 and so on.", Quote(*name)),
      option);
}

void FindMarks(const Outline& outline, size_t width, LinkColumns& columns) {
  // A backlink index says "image" of a hyperlink round a picture; a site crawler, which calls the
  // target the destination, says it of the picture.
  const bool lists_resources = Squeeze(outline.Heading(columns.target)) == "destination";
  for (size_t column = 0; column < width; ++column) {
    const std::string heading = Squeeze(outline.Heading(column));
    if (IsOneOf(heading, {"nofollow", "isnofollow", "flagnofollow", "sponsored", "ugc"})) {
      columns.nofollow.push_back({column, SaysYes});
    } else if (IsOneOf(heading, {"follow", "dofollow", "followed", "isfollow"})) {
      columns.nofollow.push_back({column, SaysNo});
    } else if (IsOneOf(heading, {"rel", "linktype"})) {
      columns.nofollow.push_back({column, WithholdsEndorsement});
    } else if (heading == "type" && lists_resources) {
      columns.resource.push_back({column, IsResource});
    }
  }
}

}  // namespace

LinkColumns FindLinkColumns(const table::Table& rows, const LinkHeadings& headings) {
  if (rows.Columns() < 2) {
    throw BadInput("A list of links needs two columns, a source and a target.", "separator");
  }
  const Outline outline(rows, [&](std::string_view heading) {
    return NamesSource(heading) || NamesTarget(heading) ||
           (!heading.starts_with("column") &&
            (heading == headings.source || heading == headings.target));
  });
  std::optional<size_t> source = Chosen(rows, outline, headings.source, "from");
  std::optional<size_t> target = Chosen(rows, outline, headings.target, "to");
  if (!source) source = outline.Headed(NamesSource);
  if (!target) target = outline.Headed(NamesTarget);

  // Hosts may also be numbered, or have short names: two columns, then perhaps a weight and a time.
  std::vector<size_t> open = outline.AddressColumns();
  if (open.empty() && rows.Columns() <= 4) open = {0, 1};
  std::erase_if(open, [&](size_t column) { return column == source || column == target; });
  const size_t wanted = (source ? 0 : 1) + (target ? 0 : 1);
  if ((wanted > 0 && open.size() != wanted) || (source && source == target)) {
    throw BadInput(
        "It is not clear which two columns hold the links. Name the source and the target.",
        source ? "to" : "from");
  }
  LinkColumns columns = {.first_row = outline.FirstRow(),
                         .source = source ? *source : open.front(),
                         .target = target ? *target : open.back()};
  columns.source_heading = outline.Heading(columns.source);
  FindMarks(outline, rows.Columns(), columns);
  return columns;
}

HostColumns FindHostColumns(const table::Table& rows) {
  const Outline outline(rows, [](std::string_view it) { return NamesHost(it) || NamesLabel(it); });
  const std::vector<size_t> addresses = outline.AddressColumns();
  HostColumns columns = {.first_row = outline.FirstRow(), .label = outline.Headed(NamesLabel)};
  const std::optional<size_t> headed = outline.Headed(NamesHost);
  if (headed && (addresses.empty() || std::ranges::binary_search(addresses, *headed))) {
    columns.host = *headed;
  } else {
    columns.host = !addresses.empty()   ? addresses.front()
                   : columns.label == 0 ? rows.Columns() - 1
                                        : 0;
  }
  if (!columns.label && rows.Columns() > 1) {
    columns.label = columns.host + 1 < rows.Columns() ? columns.host + 1 : columns.host - 1;
  }
  return columns;
}

ListKind JudgeList(const table::Table& rows) {
  const Outline outline(rows, [](std::string_view it) {
    return NamesSource(it) || NamesTarget(it) || NamesLabel(it);
  });
  const std::vector<size_t> addresses = outline.AddressColumns();
  if (addresses.empty()) return ListKind::kOther;
  const auto holds_addresses = [&](std::optional<size_t> column) {
    return column && std::ranges::binary_search(addresses, *column);
  };
  const bool is_headed =
      holds_addresses(outline.Headed(NamesSource)) && holds_addresses(outline.Headed(NamesTarget));
  // Fusion writes labels with seven columns. A wider table that has labels is one of features.
  const bool is_wide = rows.Columns() > 7;
  const bool has_labels = outline.Headed(NamesLabel).has_value();
  const bool is_bare = rows.Columns() <= 4 && addresses == std::vector<size_t>{0, 1};
  if (is_headed ? !(is_wide && has_labels) : is_bare && !has_labels) return ListKind::kLinks;
  if (is_wide) return ListKind::kOther;
  return rows.Columns() == 1 ? ListKind::kHosts : ListKind::kLabels;
}

}  // namespace credence::crawl
