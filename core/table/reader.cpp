#include "core/table/reader.h"

#include <algorithm>
#include <numeric>
#include <utility>

#include "core/base/format.h"
#include "core/table/read/builder.h"
#include "core/table/read/findings.h"
#include "core/table/read/format.h"
#include "core/table/wording.h"

namespace credence::table {
namespace {

using namespace reading;

constexpr size_t kHeadBytes = size_t{1} << 19;
constexpr size_t kBlockBytes = size_t{1} << 16;
constexpr size_t kMaxWarnings = 12;

// A return that ends the text counts as lone.
[[gnu::noinline]] size_t CountLines(std::string_view text) {
  if (text.empty()) return 0;
  uint32_t lines = IsLineEnd(text.back()) ? 1 : 0;
  // Counts of one byte let the compiler use all lanes of a vector.
  constexpr size_t kRun = 240;
  for (size_t start = 0; start + 1 < text.size(); start += kRun) {
    const char* run = text.data() + start;
    const size_t length = std::min(kRun, text.size() - 1 - start);
    uint8_t count = 0;
    for (size_t at = 0; at < length; ++at) {
      count +=
          static_cast<uint8_t>((run[at] == '\n') | ((run[at] == '\r') & (run[at + 1] != '\n')));
    }
    lines += count;
  }
  return lines;
}

std::optional<Opening> Open(Head head, const ReadOptions& options) {
  if (head.text.contains('\0')) {
    throw BadInput(
        "The file holds zero bytes, so it is no table of text. If it is UTF-16 with no byte-order "
        "mark, choose that encoding.",
        "encoding");
  }
  if (IsArff(head)) return OpenArff(head, options);
  if (!options.separator && IsLibsvm(head)) return OpenLibsvm(head, options);
  return OpenDelimited(head, options);
}

Table ToTable(std::vector<Column> columns) {
  Table table;
  for (Column& column : columns) table.Add(std::move(column));
  return table;
}

}  // namespace

// One reading of the text, from its start.
class TableReader::Pass {
 public:
  explicit Pass(size_t first_line) : line_(first_line) {}

  void Feed(std::string_view text, double fraction, bool is_last, const ReadOptions& options,
            const Context& context) {
    pending_ += text;
    if (fraction > 0) fraction_ = fraction;
    try {
      if (!body_ && !TryToOpen(is_last, options)) return;
      ParsePending(is_last, context);
    } catch (const RowFault& fault) {
      const size_t line = line_ + CountLines({pending_.data(), fault.Row()});
      throw BadInput(Format("Line {}{}", line, fault.what()), fault.Option());
    }
  }

  Table TakeBatch() {
    batched_ = true;
    return body_ ? ToTable(body_->builder.Take()) : Table();
  }

  // Call it after the last Feed.
  std::optional<ReadResult> Finish(ReadOptions& options) {
    std::vector<Column> columns = body_->builder.Take();
    if (!batched_ && body_->findings.Correct(columns, options)) return std::nullopt;

    const Opening& opening = body_->opening;
    Warnings warnings = opening.warnings;
    warnings.append_range(body_->findings.ListWarnings());
    for (Column& column : columns) {
      const bool is_guessed_text = column.kind == ColumnKind::kText && opening.dialect;
      if (is_guessed_text && !options.text) ReviewTextColumn(column, warnings);
    }
    if (warnings.size() > kMaxWarnings) {
      warnings[kMaxWarnings - 1] = wording::MoreWarnings(warnings.size() - kMaxWarnings + 1);
      warnings.resize(kMaxWarnings);
    }
    return ReadResult{.table = ToTable(std::move(columns)),
                      .format = opening.format,
                      .dialect = opening.dialect,
                      .warnings = std::move(warnings)};
  }

 private:
  struct Body {
    explicit Body(Opening&& found)
        : opening(std::move(found)), builder(opening.layout), findings(opening.layout) {}

    Opening opening;
    ColumnBuilder builder;
    Findings findings;
  };

  // Heads have fixed lengths, so that the guesses do not depend on the pieces.
  bool TryToOpen(bool is_last, const ReadOptions& options) {
    for (; is_last || pending_.size() > head_bytes_; head_bytes_ *= 2) {
      const std::string_view text = std::string_view(pending_).substr(0, head_bytes_);
      const Head head = {.text = text.substr(0, text.find_last_of("\r\n") + 1),
                         .is_all = text.size() == pending_.size() || head_bytes_ >= kMaxRowBytes};
      if (head.is_all && head.text.empty()) RefuseLongRow();
      if (auto opening = Open(head, options)) {
        body_ = std::make_unique<Body>(*std::move(opening));
        Consume(body_->opening.body);
        return true;
      }
    }
    return false;
  }

  [[noreturn]] void RefuseLongRow() const {
    throw TooLarge(Format("The row on line {} is longer than {} MB. Is a quote left open?", line_,
                          kMaxRowBytes >> 20));
  }

  // A return stays until the next byte shows whether it is half of a line end.
  void Consume(size_t bytes) {
    if (bytes > 0 && pending_[bytes - 1] == '\r') --bytes;
    line_ += CountLines(std::string_view(pending_).substr(0, bytes));
    pending_.erase(0, bytes);
  }

  // Runs of whole rows. At the end of the text, what is left has an open quote for Parse to report.
  [[nodiscard]] std::vector<std::string_view> CutPending(bool is_last) const {
    std::vector<std::string_view> runs;
    std::string_view rest = pending_;
    for (size_t window = kBlockBytes; !rest.empty();) {
      size_t length = body_->opening.parser->WholeRows(rest.substr(0, window));
      if (length == 0 && window < rest.size()) {
        window *= 2;
        continue;
      }
      if (length == 0 && !is_last) break;
      if (length == 0) length = rest.size();
      runs.push_back(rest.substr(0, length));
      rest.remove_prefix(length);
      window = kBlockBytes;
    }
    return runs;
  }

  void ParsePending(bool is_last, const Context& context) {
    const Layout& layout = body_->opening.layout;
    const std::vector<std::string_view> runs = CutPending(is_last);
    std::vector<size_t> lines(runs.size());
    std::ranges::transform(runs, lines.begin(), CountLines);
    // Sparse rows grow without bound as they are parsed.
    RequireCells(std::accumulate(lines.begin(), lines.end(), 0.0), layout.columns.size(),
                 16.0 * static_cast<double>(layout.columns.size()), context);

    blocks_.resize(std::max(blocks_.size(), runs.size()));
    ParallelFor(context.Part(0.7), runs.size(), 1, [&](size_t run, size_t /*end*/) {
      blocks_[run].Reset(layout, lines[run]);
      body_->opening.parser->Parse(runs[run], layout, blocks_[run]);
    });
    size_t bytes = 0;
    const char* counted = pending_.data();
    size_t line = line_;
    for (size_t run = 0; run < runs.size(); ++run) {
      bytes += runs[run].size();
      body_->findings.Add(blocks_[run], [&](const char* row) {
        line += CountLines({counted, row});
        counted = row;
        return line;
      });
    }
    body_->builder.Append(std::span(blocks_).first(runs.size()), fraction_, context);
    Consume(bytes);
    if (pending_.size() > kMaxRowBytes) RefuseLongRow();
  }

  std::string pending_;  // Text that has not been parsed.
  size_t line_;          // The line on which it starts.
  size_t head_bytes_ = kHeadBytes;
  double fraction_ = 0;
  bool batched_ = false;
  std::unique_ptr<Body> body_;
  std::vector<Block> blocks_;  // Kept between pieces for their memory.
};

TableReader::TableReader(ReadOptions options)
    : options_(std::move(options)), pass_(std::make_unique<Pass>(options_.first_line)) {
  const char separator = options_.separator.value_or(',');
  if (IsLineEnd(separator) || separator == '"' || separator == '\0' ||
      std::string_view("0123456789+-.eE").contains(separator)) {
    throw BadOption(Format("{} cannot be the separator.", Quote({&separator, 1})), "separator");
  }
}

TableReader::~TableReader() = default;
TableReader::TableReader(TableReader&& other) noexcept = default;

void TableReader::Feed(std::string_view text, double fraction, const Context& context) {
  pass_->Feed(text, fraction, false, options_, context);
}

Table TableReader::TakeBatch() {
  Ensure(options_.text, "batches have settled kinds");
  return pass_->TakeBatch();
}

std::optional<ReadResult> TableReader::Finish(const Context& context) {
  pass_->Feed("\n", 1, true, options_, context);
  return std::exchange(pass_, std::make_unique<Pass>(options_.first_line))->Finish(options_);
}

ReadResult ReadTable(std::string_view text, const ReadOptions& options, const Context& context) {
  TableReader reader(options);
  while (true) {
    reader.Feed(text, 1, context.Part(0.5));
    if (auto result = reader.Finish(context.Part(0))) return *std::move(result);
  }
}

}  // namespace credence::table
