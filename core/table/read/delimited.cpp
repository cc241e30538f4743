// Delimited text: CSV, TSV and their kin.
#include <algorithm>
#include <iterator>
#include <utility>

#include "core/base/format.h"
#include "core/table/formula.h"
#include "core/table/read/format.h"
#include "core/table/read/header.h"
#include "core/table/read/kinds.h"
#include "core/table/read/quick_number.h"
#include "core/table/wording.h"

namespace credence::table::reading {
namespace {

class DelimitedParser : public Parser {
 public:
  // `header` is skipped where it comes again, as in files that were joined end to end.
  DelimitedParser(FieldSyntax syntax, std::string_view header, const ReadOptions& options)
      : syntax_(syntax),
        header_(Trim(header)),
        as_spelled_(options.text),
        skip_bad_rows_(options.skip_bad_rows) {}

  [[nodiscard]] size_t WholeRows(std::string_view text) const override {
    return syntax_.WholeRows(text);
  }

  [[gnu::noinline]] void Parse(std::string_view rows, const Layout& layout,
                               Block& block) const override {
    const char* end = rows.data() + rows.size();
    for (const char* at = rows.data(); at < end; ++at) {
      at = syntax_.SkipPadding(at);
      if (IsLineEnd(*at)) continue;
      if (MayBeNoRow(at, end) && SkipIfNoRow(at, end, layout, block)) continue;
      at = ParseRow(at, end, layout, block);
    }
  }

 private:
  [[nodiscard]] bool MayBeNoRow(const char* at, const char* end) const {
    return *at == '#' || *at == '"' || syntax_.EndsField(*at) ||
           (!header_.empty() && std::string_view(at, end).starts_with(header_));
  }

  // Skips a comment, a row of empty cells or a repeat of the header.
  bool SkipIfNoRow(const char*& at, const char* end, const Layout& layout, Block& block) const {
    const char* next = at;
    const bool is_header = !header_.empty() && std::string_view(at, end).starts_with(header_);
    if (is_header || *at == '#') {
      const Record record = ReadRecord(syntax_, next, end, block.unescaped);
      const bool is_comment =
          *at == '#' && (at[1] == ' ' || record.cells.size() < layout.columns.size() ||
                         record.Reach() > layout.columns.size());
      if (!is_comment && Trim(record.text) != header_) return false;
      at = next - 1;
      return true;
    }
    do {
      if (next[0] == '"' && next[1] == '"') next += 2;
      if (!syntax_.EndsField(*next)) return false;
    } while (syntax_.Advance(next));
    at = next;
    return true;
  }

  // Returns the row's line end.
  const char* ParseRow(const char* at, const char* end, const Layout& layout, Block& block) const {
    block.BeginRow(at);
    const size_t oddities = block.oddities.size();
    const size_t columns = layout.columns.size();
    size_t column = 0;
    bool more = true;
    for (; more && column < columns; ++column, more = syntax_.Advance(at)) {
      const ColumnPlan& plan = layout.columns[column];
      if (plan.kind == ColumnKind::kText) {
        const std::string_view cell = syntax_.Read(at, end, block.unescaped);
        const bool missing = as_spelled_ ? cell.empty() : IsMissingMark(cell);
        block.row_texts[plan.slot] = missing ? std::string_view() : WithoutApostrophe(cell);
        continue;
      }
      // A decimal mark that is also the separator can stand only inside quotes.
      const char* stop = plan.decimal == syntax_.Separator()
                             ? nullptr
                             : QuickNumber(at, end, plan.decimal, block.row_numbers[plan.slot]);
      if (stop != nullptr && syntax_.EndsField(*stop)) {
        at = stop;
      } else {
        block.SetNumber(column, syntax_.Read(at, end, block.unescaped));
      }
    }
    const size_t cells = more ? CountCells(at, end, columns, block) : column;
    if (cells == columns) {
      block.EndRow();
    } else {
      EndRaggedRow({block.row, at}, cells, oddities, block);
    }
    return at;
  }

  // Reads on to the line end. Empty cells at the end of the row do not count.
  size_t CountCells(const char*& at, const char* end, size_t read, Block& block) const {
    size_t cells = read;
    do {
      ++read;
      if (!syntax_.Read(at, end, block.unescaped).empty()) cells = read;
    } while (syntax_.Advance(at));
    return cells;
  }

  // Fills the row, skips it with the oddities that it added, or refuses it.
  void EndRaggedRow(std::string_view line, size_t cells, size_t oddities, Block& block) const {
    const size_t columns = block.layout->columns.size();
    const bool is_note = cells == 1 && !IsNumeral(Trim(line));
    if (is_note || skip_bad_rows_) {
      block.oddities.resize(oddities);
      block.oddities.push_back({.kind = is_note ? Oddity::Kind::kNote : Oddity::Kind::kBadRow,
                                .row = block.row,
                                .text = line});
      return;
    }
    if (cells > columns || syntax_.Separator() == ' ') {
      const std::string_view remedy =
          cells > columns
              ? "Put quotes round text that holds the separator, or set another separator."
              : "Spaces do not show which are missing: write NA for each.";
      throw RowFault(block.row,
                     Format(" has {} cells, but the table has {} column{}. {}", cells, columns,
                            columns == 1 ? "" : "s", remedy),
                     "separator");
    }
    for (size_t column = cells; column < columns; ++column) block.SetMissing(column);
    block.oddities.push_back({.kind = Oddity::Kind::kShortRow, .row = block.row});
    block.EndRow();
  }

  FieldSyntax syntax_;
  std::string header_;
  bool as_spelled_;
  bool skip_bad_rows_;
};

// The lines above the table, and a warning if one of them looks more like a damaged row.
size_t CountSkipped(std::span<const Record> skipped, Warnings& warnings) {
  const auto suspect = std::ranges::find_if(skipped, [](const Record& record) {
    return CommentMark(record.text) == 0 && std::ranges::count_if(record.cells, IsNumeral) > 1;
  });
  if (suspect != skipped.end()) {
    warnings.push_back(wording::SkippedTitle(suspect->text));
  }
  return skipped.size();
}

}  // namespace

std::optional<Opening> OpenDelimited(Head head, const ReadOptions& options) {
  constexpr size_t kFewestRecords = 20;
  Sample sample = TakeSample(head.text, options.separator);
  const std::vector<Record>& records = sample.records;
  if (records.size() < kFewestRecords && !head.is_all) return std::nullopt;
  const char* end = head.text.data() + head.text.size();
  if (records.empty()) {
    // Shows an open quote, if that is the cause.
    for (const char* at = head.text.data(); at < end;) {
      ReadRecord(sample.syntax, at, end, sample.unescaped);
    }
    throw BadInput("The file is empty.");
  }

  TableStart start = FindTableStart(sample, options.header);
  const std::string_view header = start.header ? records[*start.header].text : "";
  std::vector<Record> rows;
  std::ranges::copy_if(std::span(records).subspan(start.body), std::back_inserter(rows),
                       [&](const Record& record) {
                         const bool is_note = record.cells.size() == 1 && start.names.size() > 1;
                         return record.text != header && !record.text.starts_with("# ") && !is_note;
                       });
  const char separator = sample.syntax.Separator();
  Guess guess = GuessKinds(std::move(start.names), rows, separator, options);

  const std::string_view above =
      start.body > 0 ? records[start.body - 1].text : head.text.substr(0, 0);
  Opening opening = {.format = TextFormat::kDelimited,
                     .layout = std::move(guess.layout),
                     .parser = std::make_unique<DelimitedParser>(sample.syntax, header, options),
                     .body = static_cast<size_t>(above.data() + above.size() - head.text.data())};
  const auto skipped = std::span(records).first(start.header.value_or(start.body));
  opening.dialect = {.separator = separator,
                     .decimal = guess.decimal,
                     .header = start.header.has_value(),
                     .skipped_lines = CountSkipped(skipped, opening.warnings)};
  if (start.header && *start.header + 1 < start.body &&
      CommentMark(records[start.body - 1].text) == 0) {
    opening.warnings.push_back(wording::SecondHeader(records[start.body - 1].text));
  }
  return opening;
}

}  // namespace credence::table::reading
