// What a column's name says about its role, in the words of spreadsheets and of crowd platforms.
#pragma once

#include <cstddef>
#include <optional>
#include <string_view>
#include <vector>

#include "core/table/table.h"

namespace credence::fusion {

enum class VoteRole { kItem, kAssessor, kLabel, kTime, kTruth, kOther };

struct NameHint {
  VoteRole role = VoteRole::kOther;
  size_t rank = 0;        // The lower, the surer.
  bool numbered = false;  // As in "rater 2" or "label_b": one of several.
};

// Absent where the name has none of the known words.
std::optional<NameHint> HintOf(std::string_view name);

// The columns that are named for a role and not numbered, the surest first.
std::vector<size_t> ColumnsNamedFor(const table::Table& table, VoteRole role);

// False where the reader made the names up.
bool HasHeader(const table::Table& table);

}  // namespace credence::fusion
