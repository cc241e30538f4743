// ARFF, as Weka reads it: commas count as spaces, and % starts a comment.
#include <utility>

#include "core/base/format.h"
#include "core/table/cells.h"
#include "core/table/read/format.h"
#include "core/table/read/quick_number.h"

namespace credence::table::reading {
namespace {

bool IsGap(char byte) {
  return (static_cast<unsigned char>(byte) <= ' ' && !IsLineEnd(byte)) || byte == ',';
}

bool EndsWord(char byte) {
  return static_cast<unsigned char>(byte) <= ' ' || byte == ',' || byte == '%' || byte == '{' ||
         byte == '}';
}

struct Token {
  std::string_view text;
  bool quoted = false;
};

// The tokens of one line.
class Line {
 public:
  Line(const char* start, Unescaped& unescaped) : start_(start), at_(start), unescaped_(unescaped) {
    SkipGaps();
  }

  [[nodiscard]] bool AtEnd() const { return IsLineEnd(*at_) || *at_ == '%'; }
  [[nodiscard]] const char* Next() const { return FindLineEnd(at_) + 1; }
  [[nodiscard]] RowFault Fault(const std::string& message) const { return {start_, message}; }

  bool Accept(char brace) {
    if (*at_ != brace) return false;
    ++at_;
    SkipGaps();
    return true;
  }

  bool AcceptNumber(const char* end, double& value) {
    const char* stop = QuickNumber(at_, end, '.', value);
    if (stop == nullptr || !EndsWord(*stop)) return false;
    at_ = stop;
    SkipGaps();
    return true;
  }

  Token Read(std::string_view wanted) {
    if (EndsWord(*at_)) throw Fault(Format(" lacks {}.", wanted));
    Token token = {.text = {}, .quoted = *at_ == '\'' || *at_ == '"'};
    if (token.quoted) {
      token.text = ReadQuoted();
    } else {
      const char* start = at_;
      while (!EndsWord(*at_)) ++at_;
      token.text = {start, at_};
    }
    SkipGaps();
    return token;
  }

 private:
  void SkipGaps() {
    while (IsGap(*at_)) ++at_;
  }

  std::string_view ReadQuoted() {
    const char quote = *at_++;
    const char* start = at_;
    bool has_escapes = false;
    for (; *at_ != quote; ++at_) {
      if (*at_ == '\\') {
        has_escapes = true;
        ++at_;
      }
      if (IsLineEnd(*at_)) throw Fault(" opens a quote that is not closed.");
    }
    const std::string_view inside(start, at_++);
    if (!has_escapes) return inside;
    constexpr std::string_view kControls = "abfnrtv";
    char* const text = unescaped_.Allocate(inside.size());
    size_t length = 0;
    for (size_t at = 0; at < inside.size(); ++at) {
      const size_t control = inside[at] == '\\' ? kControls.find(inside[++at]) : kControls.npos;
      text[length++] = control == kControls.npos ? inside[at] : "\a\b\f\n\r\t\v"[control];
    }
    return {text, length};
  }

  const char* start_;
  const char* at_;
  Unescaped& unescaped_;
};

class ArffParser : public Parser {
 public:
  // `omitted` has, for each column, what a sparse row means by leaving it out.
  ArffParser(std::vector<std::string> omitted, bool as_spelled)
      : omitted_(std::move(omitted)), as_spelled_(as_spelled) {}

  [[gnu::noinline]] void Parse(std::string_view rows, const Layout& layout,
                               Block& block) const override {
    const char* end = rows.data() + rows.size();
    for (const char* at = rows.data(); at < end;) {
      Line line(at, block.unescaped);
      if (!line.AtEnd()) {
        block.BeginRow(at);
        if (line.Accept('{')) {
          ParseSparse(line, end, layout, block);
        } else {
          ParseDense(line, end, layout, block);
        }
        ParseEnd(line, layout, block);
        block.EndRow();
      }
      at = line.Next();
    }
  }

 private:
  void ParseDense(Line& line, const char* end, const Layout& layout, Block& block) const {
    for (size_t column = 0; column < layout.columns.size(); ++column) {
      if (line.AtEnd()) {
        throw line.Fault(
            Format(" has {} values, but {} attributes are declared. Write ? for a "
                   "missing value.",
                   column, layout.columns.size()));
      }
      ParseValue(line, end, column, block);
    }
  }

  void ParseSparse(Line& line, const char* end, const Layout& layout, Block& block) const {
    for (size_t column = 0; column < layout.columns.size(); ++column) {
      const ColumnPlan& plan = layout.columns[column];
      if (plan.kind == ColumnKind::kText) {
        block.row_texts[plan.slot] = omitted_[column];
      } else if (omitted_[column] == "0") {
        block.row_numbers[plan.slot] = 0;
      } else {
        block.SetNumber(column, omitted_[column]);
      }
    }
    while (!line.Accept('}')) {
      const std::string_view word = line.Read("its closing brace").text;
      const double index = ParseNumber(word).value_or(-1);
      if (index < 0 || index >= static_cast<double>(omitted_.size()) ||
          index != std::floor(index)) {
        throw line.Fault(Format(": {} is not the index of an attribute, from 0 to {}.", Quote(word),
                                omitted_.size() - 1));
      }
      ParseValue(line, end, static_cast<size_t>(index), block);
    }
  }

  void ParseValue(Line& line, const char* end, size_t column, Block& block) const {
    const ColumnPlan& plan = block.layout->columns[column];
    const bool is_number = plan.kind == ColumnKind::kNumber;
    if (is_number && line.AcceptNumber(end, block.row_numbers[plan.slot])) return;
    const Token token = line.Read("a value");
    const bool missing = token.text == "?" && !token.quoted;
    if (is_number) {
      block.SetNumber(column, token.text);
    } else if (missing && !as_spelled_) {
      block.SetMissing(column);
    } else {
      block.row_texts[plan.slot] =
          plan.declared && !missing ? FindLevel(line, plan, token.text) : token.text;
    }
  }

  static std::string_view FindLevel(const Line& line, const ColumnPlan& plan,
                                    std::string_view value) {
    const Dictionary& levels = *plan.declared;  // NOLINT(bugprone-unchecked-optional-access)
    if (levels.Find(value)) return value;
    const std::string key = FoldLabel(value);
    for (uint32_t code = 0; code < levels.size(); ++code) {
      if (FoldLabel(levels[code]) == key) return levels[code];
    }
    throw line.Fault(Format(", column {}: {} is not among the values that its @attribute lists.",
                            Quote(plan.name), Quote(value)));
  }

  static void ParseEnd(Line& line, const Layout& layout, Block& block) {
    if (line.Accept('{')) {
      const auto weight = ParseNumber(line.Read("a weight").text);
      if (!weight || !line.Accept('}')) throw line.Fault(" has a weight that is not like {0.5}.");
      if (weight != 1) block.oddities.push_back({.kind = Oddity::Kind::kWeight, .row = block.row});
    }
    if (line.AtEnd()) return;
    throw line.Fault(
        Format(" has more values than the {} attributes that are declared. Put quotes "
               "round a value that holds a space or a comma.",
               layout.columns.size()));
  }

  std::vector<std::string> omitted_;
  bool as_spelled_;
};

ColumnPlan ParseAttribute(Line& line) {
  ColumnPlan plan = {
      .name = std::string(line.Read("a name").text), .kind = ColumnKind::kText, .settled = true};
  if (line.Accept('{')) {
    Dictionary levels;
    while (!line.Accept('}')) levels.Add(line.Read("its closing brace").text);
    plan.declared = std::move(levels);
    return plan;
  }
  const std::string_view word = line.Read("a type").text;
  const std::string type = FoldLabel(word.substr(0, word.find('[')));
  if (type == "numeric" || type == "real" || type == "integer") {
    plan.kind = ColumnKind::kNumber;
  } else if (type != "string" && type != "date") {
    throw line.Fault(
        Format(": the type {} cannot be read. Use numeric, string, date or a list of "
               "values in braces.",
               Quote(word)));
  }
  return plan;
}

Opening Open(std::vector<ColumnPlan> columns, size_t body, const ReadOptions& options) {
  if (columns.empty()) throw BadInput("The ARFF file declares no @attribute.");
  std::vector<std::string> omitted;
  for (const ColumnPlan& plan : columns) {
    const bool has_levels = plan.declared && plan.declared->size() > 0;
    omitted.emplace_back(has_levels ? (*plan.declared)[0]
                                    : (plan.kind == ColumnKind::kNumber ? "0" : ""));
  }
  return {.format = TextFormat::kArff,
          .layout = MakeLayout(std::move(columns), options),
          .parser = std::make_unique<ArffParser>(std::move(omitted), options.text),
          .body = body};
}

}  // namespace

bool IsArff(Head head) {
  const char* end = head.text.data() + head.text.size();
  for (const char* at = head.text.data(); at < end; at = FindLineEnd(at) + 1) {
    at = SkipBlanks(at);
    if (IsLineEnd(*at) || *at == '%') continue;
    const char* start = at;
    while (!EndsWord(*at)) ++at;
    const std::string keyword = FoldLabel({start, at});
    return keyword == "@relation" || keyword == "@attribute";
  }
  return false;
}

std::optional<Opening> OpenArff(Head head, const ReadOptions& options) {
  std::vector<ColumnPlan> columns;
  Unescaped unescaped;
  const char* end = head.text.data() + head.text.size();
  for (const char* at = head.text.data(); at < end;) {
    Line line(at, unescaped);
    at = line.Next();
    if (line.AtEnd()) continue;
    const std::string_view word = line.Read("a keyword").text;
    const std::string keyword = FoldLabel(word);
    if (keyword == "@data") return Open(std::move(columns), at - head.text.data(), options);
    if (keyword == "@attribute") {
      columns.push_back(ParseAttribute(line));
      CheckColumnCount(columns.size());
    } else if (keyword != "@relation") {
      throw line.Fault(Format(" starts with {}, where @attribute or @data belongs.", Quote(word)));
    }
  }
  if (head.is_all) throw BadInput("The ARFF file has no @data line.");
  return std::nullopt;
}

}  // namespace credence::table::reading
