#include "core/table/read/sample.h"

#include <algorithm>
#include <map>
#include <utility>

namespace credence::table::reading {
namespace {

constexpr size_t kTrialRecords = 100;
constexpr size_t kSampleRecords = 1000;
constexpr size_t kSampleCells = 100'000;

bool IsPlainComment(const Record& record) {
  const size_t mark = CommentMark(record.text);
  return mark > 0 && (mark == record.text.size() || record.text[mark] == ' ');
}

// Of equally common widths, the first to appear. Lines with no separator do not count.
size_t CommonestWidth(const std::vector<Record>& records) {
  std::map<size_t, size_t> counts;
  for (const Record& record : records) {
    if (record.cells.size() > 1 && !IsPlainComment(record)) ++counts[record.cells.size()];
  }
  size_t width = 1;
  for (const Record& record : records) {
    if (counts[record.cells.size()] > counts[width]) width = record.cells.size();
  }
  return width;
}

Sample Split(std::string_view head, FieldSyntax syntax, size_t max_records) {
  Sample sample = {.syntax = syntax};
  const char* end = head.data() + head.size();
  size_t cells = 0;
  try {
    for (const char* at = head.data(); at < end && sample.records.size() < max_records;) {
      Record record = ReadRecord(syntax, at, end, sample.unescaped);
      if (record.Reach() == 0) continue;
      cells += record.cells.size();
      sample.records.push_back(std::move(record));
      if (cells > kSampleCells && sample.records.size() >= kTrialRecords) break;
    }
  } catch (const RowFault&) {  // NOLINT(bugprone-empty-catch)
    // The head may end inside a quote. If the text does too, the parser says so.
  }
  sample.width = CommonestWidth(sample.records);
  return sample;
}

// How well a separator explains the text: by the lines of one width, then by the numbers in them.
struct Merit {
  size_t lines = 0;
  double numerals = 0;
  auto operator<=>(const Merit&) const = default;
};

Merit Judge(const Sample& sample) {
  constexpr size_t kCellsJudged = 50;
  Merit merit;
  size_t lines = 0;
  for (const Record& record : sample.records) {
    if (IsPlainComment(record)) continue;
    // Rows that merely leave their empty ends off, or add some, count for the separator too.
    const bool fits = record.cells.size() == sample.width ||
                      (record.cells.size() > sample.width && record.Reach() <= sample.width);
    lines += fits || merit.lines > 0 ? 1 : 0;
    if (!fits) continue;
    ++merit.lines;
    const auto judged = static_cast<ptrdiff_t>(std::min(sample.width, kCellsJudged));
    merit.numerals += static_cast<double>(std::count_if(record.cells.begin(),
                                                        record.cells.begin() + judged, IsNumeral)) /
                      static_cast<double>(judged);
  }
  // Any prose has spaces and commas, so most lines must agree; for spaces, nearly all.
  const double needed = sample.syntax.Separator() == ' ' ? 0.7 : 0.3;
  const bool agreed = static_cast<double>(merit.lines) >= needed * static_cast<double>(lines) &&
                      4 * merit.lines >= std::min<size_t>(sample.records.size(), 20);
  return sample.width > 1 && agreed ? merit : Merit{};
}

// Single quotes count only where every cell that opens with one, as Weka writes them, ends with
// one.
char ChooseQuote(std::string_view head, char separator) {
  const Sample sample = Split(head, {separator, '"'}, kTrialRecords);
  size_t quoted = 0;
  for (const Record& record : sample.records) {
    if (record.text.contains('"')) return '"';
    bool open = false;
    for (std::string_view cell : record.cells) {
      if (!open && cell.starts_with('\'')) {
        open = true;
        ++quoted;
        cell.remove_prefix(1);
      }
      open = open && !cell.ends_with('\'');
    }
    if (open) return '"';
  }
  return quoted >= 2 ? '\'' : '"';
}

}  // namespace

size_t Record::Reach() const {
  size_t reach = cells.size();
  while (reach > 0 && cells[reach - 1].empty()) --reach;
  return reach;
}

Record ReadRecord(const FieldSyntax& syntax, const char*& at, const char* end,
                  Unescaped& unescaped) {
  Record record;
  const char* start = at;
  at = syntax.SkipPadding(at);
  do {
    record.cells.push_back(syntax.Read(at, end, unescaped));
  } while (syntax.Advance(at));
  record.text = {start, at++};
  return record;
}

size_t CommentMark(std::string_view line) {
  if (line.starts_with("//")) return 2;
  if (line.starts_with('%')) return 1;
  return std::min(line.find_first_not_of('#'), line.size());
}

bool IsNumeral(std::string_view cell) { return ParseNumber(cell, '.') || ParseNumber(cell, ','); }

Sample TakeSample(std::string_view head, std::optional<char> separator) {
  if (separator) return Split(head, {*separator, ChooseQuote(head, *separator)}, kSampleRecords);

  Merit best;
  FieldSyntax syntax(',', '"');
  for (const char candidate : {'\t', ';', '|', ',', ' '}) {
    if (!head.contains(candidate)) continue;
    const Sample trial = Split(head, {candidate, ChooseQuote(head, candidate)}, kTrialRecords);
    Merit merit = Judge(trial);
    // One title may split like the rows by chance, and spaces are no separator on that evidence.
    if (candidate == ' ' && merit.lines == best.lines + 1 && best.lines > 1) --merit.lines;
    if (merit <= best) continue;
    best = merit;
    syntax = trial.syntax;
  }
  Sample sample = Split(head, syntax, kSampleRecords);
  if (best.lines == 0) sample.width = 1;
  return sample;
}

}  // namespace credence::table::reading
