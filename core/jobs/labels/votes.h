// Who said what about which item.
#pragma once

#include "core/fusion/read/table_kind.h"
#include "core/fusion/votes/ballots.h"
#include "core/jobs/tables/views.h"

namespace credence::jobs {

struct StoredVotes {
  std::shared_ptr<const fusion::Votes> votes;
  std::shared_ptr<const fusion::Ballots> ballots;
};

using VotesHandle = Handle<const StoredVotes>;

// A table and what messages call it. Read it with `text: true`, so that ids keep their zeros.
struct GivenTable {
  static constexpr bool kIgnoresOthers = true;
  TableHandle handle;
  std::string name;
};

// `long`: a row is a vote. `wide`: a row is an item, and each label column an assessor.
enum class VoteShape { kLong, kWide };
enum class Repeats { kShare, kLast };

// What is not given is guessed. A column is given by its name or its number from 1; `''` is none.
struct VoteOptions {
  std::optional<VoteShape> layout;
  std::optional<std::string> item_column;
  std::optional<std::string> assessor_column;
  std::vector<std::string> label_columns = {};
  std::optional<std::string> time_column;
  std::optional<std::string> period_column;  // Its values are `initial`, `updated` and `revised`.
  std::optional<fusion::DateOrder> dates;
  // Where there are no times, an assessor's labels for an item `share` one vote by default.
  Repeats repeats = Repeats::kShare;
  std::vector<fusion::Meaning> meanings = {};
};

// The columns that were used, as VoteOptions gives them.
struct VoteLayout {
  VoteShape layout;
  std::string item_column;
  std::string assessor_column;
  std::vector<std::string> label_columns;
  std::string time_column;
  std::string period_column;
};

struct LabelCount {
  std::string label;
  fusion::Sense sense;
  std::vector<std::string> classes;
  size_t count;
};

struct Votes {
  VotesHandle handle;
  size_t votes;
  size_t items;
  size_t assessors;
  size_t changed;  // How often an assessor changed their label for an item.
  std::vector<std::string> classes;
  std::vector<LabelCount> labels;     // The commonest first.
  std::vector<VoteLayout> layouts;    // One for each table.
  Nullable<double> alpha;             // Krippendorff's, on each assessor's last vote.
  Nullable<double> first_pass_alpha;  // Before any revision. Null where there was none.
  Warnings warnings;
};

// Joins tables into one log of votes, which does not need them afterwards.
Job<Votes> CollectVotes(const std::vector<GivenTable>& tables, const VoteOptions& options,
                        const Context& context);

// Guesses what a table holds: votes, one answer an item, one name an item, or none of these.
Job<fusion::TableKind> RecogniseTable(const TableHandle& table);

std::vector<fusion::NamedTable> Named(const std::vector<GivenTable>& tables);

}  // namespace credence::jobs
