// LIBSVM's sparse rows: a label, then index:value for each feature that is not 0.
#include <algorithm>
#include <charconv>
#include <utility>

#include "core/base/format.h"
#include "core/base/indices.h"
#include "core/table/cells.h"
#include "core/table/read/format.h"
#include "core/table/read/quick_number.h"

namespace credence::table::reading {
namespace {

constexpr std::string_view kPrefix = "feature";

// The next word of a line, which is empty at its end or at a comment.
std::string_view ReadWord(const char*& at) {
  const char* start = at = SkipBlanks(at);
  while (!IsBlank(*at) && !IsLineEnd(*at) && *at != '#') ++at;
  return {start, at};
}

std::optional<uint32_t> ParseIndex(std::string_view digits) {
  uint32_t index = 0;
  const char* start = digits.data();
  const char* end = start + digits.size();
  const auto [stop, error] = std::from_chars(start, end, index);
  if (error != std::errc() || stop != end) return std::nullopt;
  return index;
}

struct Pair {
  uint32_t index;
  std::string_view value;
};

std::optional<Pair> SplitPair(std::string_view word) {
  const size_t colon = word.find(':');
  const auto index = ParseIndex(word.substr(0, colon));
  if (colon == word.npos || !index) return std::nullopt;
  return Pair{*index, word.substr(colon + 1)};
}

// The indices that have a column. Files count from 1, or seldom from 0.
struct Indices {
  uint32_t first = 1;
  uint32_t last = 0;

  [[nodiscard]] bool Has(uint32_t index) const { return index >= first && index <= last; }
  void Add(uint32_t index) {
    CheckColumnCount(index);
    first = std::min(first, index);
    last = std::max(last, index);
  }
};

// Calls visit(word) for the words that follow each label, until it returns false.
template <typename Visit>
bool AllFeatures(std::string_view text, Visit visit) {
  for (const char* at = text.data(); at < text.data() + text.size(); at = FindLineEnd(at) + 1) {
    if (const std::string_view label = ReadWord(at); label.find_first_of(",;:") != label.npos) {
      return false;
    }
    for (std::string_view word; !(word = ReadWord(at)).empty();) {
      if (!word.starts_with("qid:") && !visit(word)) return false;
    }
  }
  return true;
}

class LibsvmParser : public Parser {
 public:
  explicit LibsvmParser(Indices indices) : indices_(indices) {}

  [[gnu::noinline]] void Parse(std::string_view rows, const Layout& layout,
                               Block& block) const override {
    const char* end = rows.data() + rows.size();
    const size_t label_column = layout.columns.size() - 1;
    Indices seen = indices_;
    for (const char* at = rows.data(); at < end; at = FindLineEnd(at) + 1) {
      block.BeginRow(at);
      const std::string_view label = ReadWord(at);
      if (label.empty()) continue;
      std::fill_n(block.row_numbers, layout.numbers, 0.0);
      std::fill_n(block.row_texts, layout.texts, "0");
      Set(label_column, label, end, block);
      for (std::string_view word; !(word = ReadWord(at)).empty();) {
        if (word.starts_with("qid:")) continue;
        const auto pair = SplitPair(word);
        if (!pair) throw RowFault(block.row, Format(": {} is not like 3:0.5.", Quote(word)));
        seen.Add(pair->index);
        if (indices_.Has(pair->index)) Set(pair->index - indices_.first, pair->value, end, block);
      }
      block.EndRow();
    }
    for (const uint32_t index : {seen.first, seen.last}) {
      if (!indices_.Has(index)) block.unforeseen.push_back(Format("{}{}", kPrefix, index));
    }
  }

 private:
  static void Set(size_t column, std::string_view cell, const char* end, Block& block) {
    const ColumnPlan& plan = block.layout->columns[column];
    const char* start = cell.data();
    if (plan.kind == ColumnKind::kText) {
      block.row_texts[plan.slot] = cell;
    } else if (QuickNumber(start, end, '.', block.row_numbers[plan.slot]) != start + cell.size()) {
      block.SetNumber(column, cell);
    }
  }

  Indices indices_;
};

}  // namespace

bool IsLibsvm(Head head) {
  constexpr size_t kEnough = 200;
  size_t pairs = 0;
  size_t clock_times = 0;
  const bool all = AllFeatures(head.text, [&](std::string_view word) {
    const auto pair = SplitPair(word);
    if (!pair || !ParseNumber(pair->value)) return false;
    clock_times += pair->index < 24 && pair->value.size() == 2 && ParseIndex(pair->value) ? 1 : 0;
    return ++pairs < kEnough;
  });
  return (all || pairs == kEnough) && pairs > clock_times;
}

Opening OpenLibsvm(Head head, const ReadOptions& options) {
  Indices indices;
  AllFeatures(head.text, [&](std::string_view word) {
    if (const auto pair = SplitPair(word)) indices.Add(pair->index);
    return true;
  });
  // A feature that the caller expects is 0 in a file that never names it.
  for (const auto& [name, kind] : options.kinds) {
    if (!name.starts_with(kPrefix)) continue;
    if (const auto index = ParseIndex(std::string_view(name).substr(kPrefix.size()))) {
      indices.Add(*index);
    }
  }
  std::vector<ColumnPlan> columns;
  for (uint32_t index = indices.first; index <= indices.last; ++index) {
    columns.push_back({.name = Format("{}{}", kPrefix, index), .settled = true});
  }
  columns.push_back({.name = "label"});
  return {.format = TextFormat::kLibsvm,
          .layout = MakeLayout(std::move(columns), options),
          .parser = std::make_unique<LibsvmParser>(indices)};
}

}  // namespace credence::table::reading
