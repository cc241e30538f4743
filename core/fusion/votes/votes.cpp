#include "core/fusion/votes/votes.h"

#include <algorithm>
#include <numeric>
#include <tuple>
#include <utility>

#include "core/base/error.h"
#include "core/base/format.h"
#include "core/base/indices.h"
#include "core/fusion/wording.h"
#include "core/table/cells.h"
#include "core/table/view.h"

namespace credence::fusion {
namespace {

constexpr uint32_t kNone = table::kMissingCode;

// The codes that a column's levels have in `names`, which gains those that it lacks.
std::vector<uint32_t> Recode(const Dictionary& levels, Dictionary& names) {
  if (names.size() == 0) {
    names = levels;
    return Sequence(levels.size());
  }
  std::vector<uint32_t> codes(levels.size());
  for (uint32_t level = 0; level < levels.size(); ++level) codes[level] = names.Add(levels[level]);
  return codes;
}

// Drops the names that are not `used`, and returns the new code of each old one.
std::vector<uint32_t> KeepUsed(Dictionary& names, const std::vector<bool>& used) {
  if (!std::ranges::contains(used, false)) return Sequence(names.size());
  Dictionary kept;
  std::vector<uint32_t> codes(names.size(), kNone);
  for (uint32_t code = 0; code < names.size(); ++code) {
    if (used[code]) codes[code] = kept.Add(names[code]);
  }
  names = std::move(kept);
  return codes;
}

// Under a column of labels, a spreadsheet's sum would pass for another label.
void DropTotals(table::Table& table, Layout& layout) {
  if (layout.assessor || !layout.item || table.Rows() < 2) return;
  if (table::FoldLabel(table[*layout.item].Spell(table.Rows() - 1)) != "total") return;
  table = table::TakeRows(table, Sequence(table.Rows() - 1));
  layout.warnings.push_back(wording::TotalsRow());
}

// One table, with each level of its columns translated.
struct Sheet {
  std::string name;
  table::Table table;
  Layout layout;
  std::vector<uint32_t> items = {};      // By level, or by row where no column names them.
  std::vector<uint32_t> assessors = {};  // By level, or by label column in the wide layout.
  std::vector<std::vector<uint32_t>> labels = {};
  std::vector<Period> periods = {};
  Timestamps times = {};

  [[nodiscard]] uint32_t Code(std::optional<size_t> column, size_t row) const {
    return column ? table[*column].codes[row] : kNone;
  }
};

class Collector {
 public:
  explicit Collector(const VoteOptions& options) : options_(options) {}

  void Add(const NamedTable& source, const Context& context) {
    try {
      table::Table table = AsText(source.table);
      Layout layout = FindLayout(table, options_.layout);
      DropTotals(table, layout);
      Sheet& sheet = sheets_.emplace_back(Sheet{source.name, std::move(table), std::move(layout)});
      Translate(sheet, context);
      for (const Warning& warning : sheet.layout.warnings) {
        votes_.warnings.push_back(warning.About(sheet.name));
      }
    } catch (const Error& error) {
      if (error.Code() == ErrorCode::kCancelled) throw;
      throw Error(error.Code(), Format("{}: {}", source.name, error.what()), error.Option());
    }
  }

  Votes Finish(const Context& context) {
    ReadLabels();
    Gather(context.Part(0.6));
    ParallelFor(context.Part(0.3), votes_.Items(), 4096, [&](size_t begin, size_t end) {
      for (size_t item = begin; item < end; ++item) {
        std::stable_sort(votes_.list.data() + votes_.starts[item],
                         votes_.list.data() + votes_.starts[item + 1],
                         [](const Vote& a, const Vote& b) {
                           return std::tie(a.assessor, a.time, a.period) <
                                  std::tie(b.assessor, b.time, b.period);
                         });
      }
    });
    CheckChanges();
    for (Sheet& sheet : sheets_) votes_.layouts.push_back(std::move(sheet.layout));
    return std::move(votes_);
  }

 private:
  void Translate(Sheet& sheet, const Context& context) {
    const table::Table& table = sheet.table;
    const Layout& layout = sheet.layout;
    if (layout.item) sheet.items = Recode(table[*layout.item].levels, items_);
    for (size_t row = 0; !layout.item && row < table.Rows(); ++row) {
      sheet.items.push_back(items_.Add(std::to_string(row + 1)));
    }
    if (layout.assessor) sheet.assessors = Recode(table[*layout.assessor].levels, votes_.assessors);
    for (size_t at = 0; !layout.assessor && at < layout.labels.size(); ++at) {
      // A file of items and labels alone is one assessor's.
      const std::string& name =
          layout.labels.size() == 1 ? sheet.name : table[layout.labels[at]].name;
      sheet.assessors.push_back(votes_.assessors.Add(name));
    }
    if (layout.time) sheet.times = ReadTimestamps(table[*layout.time], options_.dates, context);
    if (!layout.period) return;
    const Dictionary& periods = table[*layout.period].levels;
    for (uint32_t level = 0; level < periods.size(); ++level) {
      const std::optional<Period> period = ParsePeriod(periods[level]);
      if (!period) {
        throw BadInput(
            Format("{} is not a period. Use initial, updated or revised.", Quote(periods[level])),
            "periodColumn");
      }
      sheet.periods.push_back(*period);
    }
  }

  void ReadLabels() {
    std::vector<Spelling> spellings;
    for (const Sheet& sheet : sheets_) {
      for (const size_t index : sheet.layout.labels) {
        const table::Column& column = sheet.table[index];
        const size_t first = spellings.size();
        for (uint32_t level = 0; level < column.levels.size(); ++level) {
          spellings.push_back({std::string(column.levels[level])});
        }
        for (const uint32_t code : column.codes) {
          if (code != table::kMissingCode) ++spellings[first + code].count;
        }
      }
    }
    std::erase_if(spellings, [](const Spelling& spelling) { return spelling.count == 0; });
    const Vocabulary& words = votes_.vocabulary = MakeVocabulary(spellings, options_.meanings);
    votes_.warnings.append_range(words.warnings);
    for (Sheet& sheet : sheets_) {
      for (const size_t index : sheet.layout.labels) {
        const Dictionary& levels = sheet.table[index].levels;
        std::vector<uint32_t>& labels = sheet.labels.emplace_back();
        for (uint32_t level = 0; level < levels.size(); ++level) {
          const std::optional<uint32_t> label = words.Find(levels[level]);
          labels.push_back(label && words.labels[*label].sense != Sense::kNoVote ? *label : kNone);
        }
      }
    }
  }

  // Calls on_vote(sheet, row, item, assessor, label) for each vote, and on_blank(item) for each
  // blank label.
  template <typename OnVote, typename OnBlank>
  void Scan(const Context& context, OnVote on_vote, OnBlank on_blank) const {
    constexpr size_t kRun = 16384;
    for (const Sheet& sheet : sheets_) {
      const Context part = context.Part(1 / static_cast<double>(sheets_.size()));
      const size_t rows = sheet.table.Rows();
      for (size_t begin = 0; begin < rows; begin += kRun) {
        part.Report(static_cast<double>(begin) / static_cast<double>(rows));
        ScanRows(sheet, begin, std::min(rows, begin + kRun), on_vote, on_blank);
      }
    }
  }

  template <typename OnVote, typename OnBlank>
  [[gnu::noinline]] static void ScanRows(const Sheet& sheet, size_t begin, size_t end,
                                         OnVote& on_vote, OnBlank& on_blank) {
    const Layout& layout = sheet.layout;
    for (size_t row = begin; row < end; ++row) {
      const size_t item = layout.item ? sheet.Code(layout.item, row) : row;
      for (size_t at = 0; at < layout.labels.size(); ++at) {
        const uint32_t level = sheet.table[layout.labels[at]].codes[row];
        if (level == table::kMissingCode) {
          if (item != kNone) on_blank(sheet.items[item]);
          continue;
        }
        const uint32_t label = sheet.labels[at][level];
        if (label == kNone) continue;
        const size_t assessor = layout.assessor ? sheet.Code(layout.assessor, row) : at;
        if (item == kNone || assessor == kNone) {
          throw BadInput(Format("{}: vote {} has no {}. Fill it in, or remove the row.", sheet.name,
                                row + 1, item == kNone ? "item" : "assessor"));
        }
        on_vote(sheet, row, sheet.items[item], sheet.assessors[assessor], label);
      }
    }
  }

  // A counting sort by item.
  void Gather(const Context& context) {
    std::vector<uint32_t> next(items_.size());
    std::vector<bool> listed(items_.size());
    std::vector<bool> active(votes_.assessors.size());
    Scan(
        context.Part(0.4),
        [&](const Sheet&, size_t, uint32_t item, uint32_t assessor, uint32_t) {
          ++next[item];
          active[assessor] = true;
        },
        [&](uint32_t item) { listed[item] = true; });
    context.RequireMemory(2 * sizeof(Vote) * std::accumulate(next.begin(), next.end(), 0.0),
                          "This log of votes", "Split it by item, and fuse the parts.");
    votes_.starts = {0};
    for (size_t item = 0; item < next.size(); ++item) {
      const uint32_t count = std::exchange(next[item], votes_.starts.back());
      listed[item] = listed[item] || count > 0;
      if (listed[item]) votes_.starts.push_back(next[item] + count);
    }
    KeepUsed(items_, listed);
    const std::vector<uint32_t> assessors = KeepUsed(votes_.assessors, active);
    votes_.items = std::make_shared<table::Column>(
        table::TextColumn("item", Sequence(votes_.Items()), std::move(items_)));

    votes_.list.resize(votes_.starts.back());
    double position = 0;
    Scan(
        context.Part(0.6),
        [&](const Sheet& sheet, size_t row, uint32_t item, uint32_t assessor, uint32_t label) {
          const uint32_t time = sheet.Code(sheet.layout.time, row);
          const uint32_t period = sheet.Code(sheet.layout.period, row);
          const bool by_row = options_.last_row_wins && !sheet.layout.time;
          votes_.list[next[item]++] = {
              time != kNone ? sheet.times.seconds[time] : (by_row ? ++position : kNoTime),
              assessors[assessor], static_cast<uint16_t>(label),
              period != kNone ? sheet.periods[period] : Period::kInitial};
        },
        [](uint32_t) {});
    if (votes_.list.empty()) throw BadInput("There are no votes: every label is blank.");
  }

  // Times matter only where an assessor gave an item different labels.
  void CheckChanges() {
    const auto differ = [](History history) {
      return std::ranges::adjacent_find(history, std::not_equal_to(), &Vote::label) !=
             history.end();
    };
    size_t changed = 0;
    size_t unordered = 0;
    for (size_t item = 0; item < votes_.Items(); ++item) {
      votes_.ForEachHistory(item, [&](History history) {
        if (!differ(history)) return;
        ++changed;
        if (history.back().time == kNoTime && differ(Standing(history))) ++unordered;
      });
    }
    for (const Sheet& sheet : sheets_) {
      if (changed == 0 || sheet.times.fault.empty()) continue;
      throw BadInput(Format("{}: {}", sheet.name, sheet.times.fault), sheet.times.option);
    }
    votes_.replaced = changed - unordered;
    if (unordered == 0) return;
    votes_.warnings.push_back(wording::SharedVotes(unordered));
  }

  const VoteOptions& options_;
  std::vector<Sheet> sheets_;
  Dictionary items_;
  Votes votes_;
};

}  // namespace

table::Table AsText(const table::Table& table) {
  table::Table text;
  for (size_t index = 0; index < table.Columns(); ++index) {
    const table::Column& column = table[index];
    if (column.kind == table::ColumnKind::kText) {
      text.Add(table.Share(index));
      continue;
    }
    Dictionary levels;
    std::vector<uint32_t> codes(column.Rows(), table::kMissingCode);
    for (size_t row = 0; row < codes.size(); ++row) {
      if (!column.IsMissing(row)) codes[row] = levels.Add(column.Spell(row));
    }
    text.Add(table::TextColumn(column.name, std::move(codes), std::move(levels)));
  }
  return text;
}

History Standing(History history) {
  const Vote& last = history.back();
  size_t first = history.size() - 1;
  while (first > 0 && history[first - 1].time == last.time &&
         history[first - 1].period == last.period) {
    --first;
  }
  return history.subspan(first);
}

Votes CollectVotes(std::span<const NamedTable> tables, const VoteOptions& options,
                   const Context& context) {
  if (tables.empty()) throw BadOption("Give at least one table of votes.");
  Collector collector(options);
  for (const NamedTable& table : tables) {
    collector.Add(table, context.Part(0.3 / static_cast<double>(tables.size())));
  }
  return collector.Finish(context.Part(0.7));
}

}  // namespace credence::fusion
