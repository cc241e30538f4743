// Which column of a table is the label, which are features, and which must be left out.
#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "core/base/context.h"
#include "core/base/warning.h"
#include "core/table/classes.h"
#include "core/table/dataset.h"
#include "core/table/table.h"

namespace credence::table {

// What the maker of a table knows about a column. One that the table lacks is no error.
struct Advice {
  std::string column;
  bool use;  // It was computed without the labels, so it is no leak and no identifier.
  std::optional<std::string> reason = {};  // Why it is dropped, if it is not to be used.
};

// Columns are given by name.
struct RoleOptions {
  std::optional<std::string> target = {};    // The column to predict; guessed by default.
  std::optional<std::string> positive = {};  // The class to look for; the rarest by default.
  std::optional<std::string> group = {};     // Rows that agree in this column stay in one fold.
  std::vector<std::string> drop = {};
  std::vector<std::string> keep = {};  // Features whatever the guards say.
  std::vector<Advice> advice = {};     // The other options overrule it.
};

// The last four are left out.
enum class Role {
  kFeature,
  kTarget,
  kGroup,
  kIdentifier,  // Names its row.
  kLeak,        // Gives the label away.
  kConstant,    // Has one value or none.
  kDropped,     // By the user, or on advice.
};

struct ColumnRole {
  Role role = Role::kFeature;
  std::string reason = {};  // Why it is left out or, for a kept column, why it would have been.
};

// Why a table cannot be learned from as it stands, and the option that may settle it.
struct Obstacle {
  std::string message;
  std::optional<std::string> option = {};
};

struct Inspection {
  std::vector<ColumnRole> columns;
  std::optional<size_t> target;
  Classes classes;
  uint32_t positive = 0;
  Warnings warnings;
  std::optional<Obstacle> obstacle;
};

// Settles every column's role. Throws Error(kBadOption) only for options that name no column or
// class, or that contradict each other. O(cells), in parallel.
Inspection Inspect(const Table& table, const RoleOptions& options, const Context& context);

std::vector<Exclusion> ListExcluded(const Table& table, const Inspection& inspection);

// Inspect, then the table by its roles. Throws Error(kBadInput) if there is an obstacle. Infinite
// features become missing.
Dataset MakeDataset(const Table& table, const RoleOptions& options, const Context& context);

}  // namespace credence::table
