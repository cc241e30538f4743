// What a dropped table is for, as far as fusion goes.
#pragma once

#include "core/table/table.h"

namespace credence::fusion {

enum class TableKind {
  kVotes,
  kAnswers,  // An id and a class, in one row an item.
  kNames,    // An id and a distinct text.
  kOther,
};

// A guess, which the first rows are enough for.
TableKind RecogniseTable(const table::Table& table);

}  // namespace credence::fusion
