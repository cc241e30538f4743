// Who said what about which item.
#pragma once

#include <cstddef>
#include <cstdint>
#include <memory>
#include <optional>
#include <span>
#include <string>
#include <vector>

#include "core/base/context.h"
#include "core/base/warning.h"
#include "core/fusion/read/layout.h"
#include "core/fusion/read/timestamp.h"
#include "core/fusion/votes/vocabulary.h"
#include "core/table/table.h"

namespace credence::fusion {

struct NamedTable {
  std::string name;  // Of its file, for messages.
  table::Table table;
};

// The table with any columns of numbers spelled out.
table::Table AsText(const table::Table& table);

struct Vote {
  double time = kNoTime;
  uint32_t assessor = 0;
  uint16_t label = 0;
  Period period = Period::kInitial;
};

// One assessor's votes on one item, oldest first. Never empty.
using History = std::span<const Vote>;

struct Votes {
  std::shared_ptr<const table::Column> items;  // Row i is item i, in order of first appearance.
  Dictionary assessors;
  Vocabulary vocabulary;
  std::vector<Vote> list;        // By item, assessor, time, period and row.
  std::vector<uint32_t> starts;  // Of each item's votes in `list`, and the end.
  std::vector<Layout> layouts;   // One for each table.
  size_t replaced = 0;           // Times that an assessor changed a label, in a known order.
  Warnings warnings;

  [[nodiscard]] size_t Items() const { return starts.size() - 1; }
  [[nodiscard]] const Label& LabelOf(const Vote& vote) const {
    return vocabulary.labels[vote.label];
  }

  // Calls visit(History) for each assessor of the item.
  template <typename Visit>
  void ForEachHistory(size_t item, Visit visit) const {
    const Vote* const last = list.data() + starts[item + 1];
    for (const Vote *begin = list.data() + starts[item], *end = begin; begin < last; begin = end) {
      while (end < last && end->assessor == begin->assessor) ++end;
      visit(History(begin, end));
    }
  }
};

// The votes that no later one replaced. There are several only where times do not order them.
History Standing(History history);

struct VoteOptions {
  LayoutOptions layout = {};
  std::optional<DateOrder> dates = {};
  std::vector<Meaning> meanings = {};
  bool last_row_wins = false;  // In a table without times, a later row replaces an earlier one.
};

// Joins the tables into one log, in linear time. A blank label lists its item and is no vote; a
// label that means kNoVote does neither. Throws Error(kBadInput), which names the file.
Votes CollectVotes(std::span<const NamedTable> tables, const VoteOptions& options,
                   const Context& context);

}  // namespace credence::fusion
