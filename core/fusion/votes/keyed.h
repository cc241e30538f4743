// Tables that give a value for some items: gold answers, the truth, or names.
#pragma once

#include <span>
#include <vector>

#include "core/fusion/votes/votes.h"

namespace credence::fusion {

struct Keyed {
  table::Column values;        // Text, with a row for each item.
  std::vector<double> scores;  // Where a column of numbers from 0 to 1 follows, NaN if missing.
  size_t unmatched = 0;        // Rows whose id is no item's.
};

// Joins the tables to the items by id. The id is the column named like an item, or else the first;
// the value is the column named like a truth or a label, or else the next. Throws Error(kBadInput)
// if a table has no id in common with the votes, or gives an item two values.
Keyed JoinToItems(const Votes& votes, std::span<const NamedTable> tables);

}  // namespace credence::fusion
