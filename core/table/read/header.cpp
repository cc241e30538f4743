#include "core/table/read/header.h"

#include <algorithm>
#include <span>
#include <utility>

#include "core/base/dictionary.h"
#include "core/table/formula.h"

namespace credence::table::reading {
namespace {

constexpr size_t kMaxPreamble = 200;

size_t CountFilled(const Record& record) {
  return record.cells.size() - std::ranges::count(record.cells, std::string_view());
}

// What the rows of a sample have in common, against which one of them is judged.
class Body {
 public:
  explicit Body(const Sample& sample) : width_(sample.width) {
    std::vector<size_t> filled;
    for (const Record& record : sample.records) {
      if (record.cells.size() != width_) continue;
      reach_ = std::max(reach_, record.Reach());
      filled.push_back(CountFilled(record));
    }
    std::ranges::sort(filled);
    usual_filled_ = filled.empty() ? 0 : filled[filled.size() / 2];
  }

  [[nodiscard]] size_t Columns() const { return reach_; }

  [[nodiscard]] bool Fits(const Record& record) const {
    return record.cells.size() >= reach_ && record.Reach() <= width_;
  }

  // A title, even one that a spreadsheet has padded with separators.
  [[nodiscard]] bool IsTitle(const Record& record) const {
    const std::string_view first = record.cells.front();
    return !Fits(record) || (2 * record.Reach() <= usual_filled_ && !IsNumeral(first));
  }

 private:
  size_t width_;
  size_t reach_ = 1;
  size_t usual_filled_ = 0;
};

// The columns that speak for a record being the header, and those that speak against it.
struct Votes {
  size_t names = 0;
  size_t data = 0;
  size_t above_numbers = 0;  // Of the names.

  [[nodiscard]] bool ForHeader() const { return names > data || data == 0; }
};

// Names such as 0, 1, 2 or 2019, 2020, 2021.
bool CountsUp(std::span<const std::string_view> cells) {
  std::vector<double> numbers;
  for (const std::string_view cell : cells) {
    const auto number = ParseNumber(cell);
    if (number && !std::ranges::all_of(cell, IsDigit)) return false;
    if (number) numbers.push_back(*number);
  }
  const auto breaks = [](double left, double right) { return right != left + 1; };
  return numbers.size() >= 2 && std::ranges::adjacent_find(numbers, breaks) == numbers.end();
}

// A word above numbers is a name, and so is a value that a column of repeats never takes again.
Votes Vote(const Record& record, std::span<const Record> below) {
  constexpr size_t kColumnsAsked = 200;
  Votes votes;
  size_t above_fractions = 0;
  size_t numerals = 0;
  for (size_t column = 0; column < std::min(record.cells.size(), kColumnsAsked); ++column) {
    const std::string_view cell = record.cells[column];
    if (IsMissingNumber(cell)) continue;
    Dictionary values;
    size_t count = 0;
    size_t numbers = 0;
    size_t fractions = 0;
    for (const Record& other : below) {
      if (column >= other.cells.size() || other.text == record.text) continue;
      const std::string_view value = other.cells[column];
      if (IsMissingNumber(value)) continue;
      ++count;
      values.Add(value);
      if (!IsNumeral(value)) continue;
      ++numbers;
      fractions += value.find_first_of(".,") != value.npos ? 1 : 0;
    }
    if (IsNumeral(cell)) {
      ++numerals;
      above_fractions += count > 0 && fractions == count ? 1 : 0;
    } else if (values.Find(cell)) {
      ++votes.data;
    } else if (count > 0 && (2 * numbers > count || 4 * size_t{values.size()} <= count)) {
      ++votes.names;
      votes.above_numbers += 2 * numbers > count ? 1 : 0;
    }
  }
  const bool numbered = CountsUp(record.cells) && (above_fractions == numerals || numerals > 4 ||
                                                   (votes.names > 0 && votes.data == 0));
  (numbered ? votes.names : votes.data) += numerals;
  return votes;
}

Record WithoutCommentMark(const Record& record, Sample& sample) {
  const char* at = record.text.data() + CommentMark(record.text);
  const char* end = record.text.data() + record.text.size() + 1;
  try {
    Record bare = ReadRecord(sample.syntax, at, end, sample.unescaped);
    // "#" is also a name for a column of row numbers.
    return bare.cells.front().empty() ? record : bare;
  } catch (const RowFault&) {
    return record;
  }
}

class Search {
 public:
  explicit Search(Sample& sample) : sample_(sample), records_(sample.records), body_(sample) {}

  TableStart Run(std::optional<bool> has_header) {
    size_t first = 0;
    while (first < records_.size() && IsPreamble(first)) ++first;
    if (first == records_.size() || first > kMaxPreamble) first = 0;
    if (has_header == false) return Headerless(first);

    const Votes votes = VoteOn(records_[first], first + 1);
    if (votes.names <= votes.data) {
      if (auto start = HeaderAbove(first, votes.data > 0)) return *std::move(start);
    }
    if (!votes.ForHeader() && !has_header) return Headerless(first);

    // A title may have as many cells as the header, and a row of units may follow it.
    size_t header = first;
    size_t body = first + 1;
    for (; body + 1 < records_.size(); ++body) {
      const Record& next = records_[body];
      const Votes more = VoteOn(next, body + 1);
      if (!body_.Fits(next) || more.data > 0 || more.above_numbers < 2) break;
      if (IsApart(body) || CountDistinct(next) > CountDistinct(records_[header])) header = body;
    }
    return Named(records_[header], header, body);
  }

 private:
  static size_t CountDistinct(const Record& record) {
    Dictionary cells;
    for (const std::string_view cell : record.cells) {
      if (!cell.empty()) cells.Add(cell);
    }
    return cells.size();
  }

  // Whether an empty line stands above the record.
  [[nodiscard]] bool IsApart(size_t index) const {
    const std::string_view above = records_[index - 1].text;
    const std::string_view gap(above.data() + above.size(), &records_[index].text.front());
    return gap.size() > 1 && gap != "\r\n";
  }

  [[nodiscard]] Votes VoteOn(const Record& record, size_t from) const {
    constexpr size_t kRowsAsked = 300;
    return Vote(record, records_.subspan(from, std::min(kRowsAsked, records_.size() - from)));
  }

  // A row such as "#ff0000,3" is no comment.
  [[nodiscard]] bool IsPreamble(size_t index) const {
    const Record& record = records_[index];
    if (body_.IsTitle(record)) return true;
    const size_t mark = CommentMark(record.text);
    return mark > 0 &&
           (record.text.substr(mark).starts_with(' ') || VoteOn(record, index + 1).ForHeader());
  }

  // A header that was passed over: as a comment or, if the first row is surely data, for its width.
  std::optional<TableStart> HeaderAbove(size_t first, bool first_is_data) {
    for (size_t index = first; index-- > 0;) {
      const bool is_comment = CommentMark(records_[index].text) > 0;
      Record record = WithoutCommentMark(records_[index], sample_);
      if (is_comment) {
        const bool fits = body_.Fits(record) && record.Reach() >= body_.Columns();
        if (fits && VoteOn(record, first).ForHeader()) return Named(record, index, first);
        continue;
      }
      if (!first_is_data || std::ranges::any_of(record.cells, IsNumeral)) break;
      // R leaves the name of its column of row names out.
      if (record.cells.size() + 1 == body_.Columns() && record.cells.size() > 1 &&
          FirstColumnIsDistinct(first)) {
        record.cells.insert(record.cells.begin(), std::string_view());
      }
      const bool names_all = record.cells.size() >= body_.Columns() && CountFilled(record) > 1;
      if (names_all && !IsApart(index + 1)) return Named(record, index, first);
      break;
    }
    return std::nullopt;
  }

  [[nodiscard]] bool FirstColumnIsDistinct(size_t first) const {
    Dictionary values;
    for (const Record& record : records_.subspan(first)) values.Add(record.cells.front());
    return values.size() == records_.size() - first;
  }

  [[nodiscard]] TableStart Headerless(size_t first) const {
    return {.names = std::vector<std::string>(body_.Columns()), .header = {}, .body = first};
  }

  [[nodiscard]] TableStart Named(const Record& record, size_t header, size_t body) const {
    std::vector<std::string> names(record.cells.size());
    std::ranges::transform(record.cells, names.begin(), WithoutApostrophe);
    names.resize(std::max(body_.Columns(), record.Reach()));
    return {.names = std::move(names), .header = header, .body = body};
  }

  Sample& sample_;
  std::span<const Record> records_;
  Body body_;
};

}  // namespace

TableStart FindTableStart(Sample& sample, std::optional<bool> has_header) {
  return Search(sample).Run(has_header);
}

}  // namespace credence::table::reading
