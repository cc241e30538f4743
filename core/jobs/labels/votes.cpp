#include "core/jobs/labels/votes.h"

#include "core/base/indices.h"
#include "core/fusion/report/agreement.h"
#include "core/fusion/wording.h"

namespace credence::jobs {
namespace {

VoteLayout Describe(const table::Table& table, const fusion::Layout& layout) {
  const auto name = [&](std::optional<size_t> column) { return column ? table[*column].name : ""; };
  return {.layout = layout.assessor ? VoteShape::kLong : VoteShape::kWide,
          .item_column = name(layout.item),
          .assessor_column = name(layout.assessor),
          .label_columns = {std::from_range, std::views::transform(layout.labels, name)},
          .time_column = name(layout.time),
          .period_column = name(layout.period)};
}

}  // namespace

Votes CollectVotes(const std::vector<GivenTable>& tables, const VoteOptions& options,
                   const Context& context) {
  const fusion::VoteOptions read = {.layout = {.wide = options.layout.transform([](VoteShape it) {
                                                 return it == VoteShape::kWide;
                                               }),
                                               .item = options.item_column,
                                               .assessor = options.assessor_column,
                                               .labels = options.label_columns,
                                               .time = options.time_column,
                                               .period = options.period_column},
                                    .dates = options.dates,
                                    .meanings = options.meanings,
                                    .last_row_wins = options.repeats == Repeats::kLast};
  const auto votes = Hold(fusion::CollectVotes(Named(tables), read, context.Part(0.75)));
  const auto ballots = Hold(fusion::CastBallots(*votes, context.Part(0.15)));
  const fusion::Agreement agreement = fusion::MeasureAgreement(*votes, context.Part(0.1));
  const fusion::Vocabulary& words = votes->vocabulary;

  Votes reply = {.handle = Hold(StoredVotes{votes, ballots}),
                 .votes = votes->list.size(),
                 .items = votes->Items(),
                 .assessors = votes->assessors.size(),
                 .changed = votes->replaced,
                 .classes = words.classes,
                 .labels = {},
                 .layouts = {},
                 .alpha = agreement.alpha,
                 .first_pass_alpha = agreement.first_pass_alpha,
                 .warnings = votes->warnings};
  for (const auto& [name, sense, answer, count] : words.labels) {
    reply.labels.push_back({name, sense, {}, count});
    if (sense == fusion::Sense::kClasses)
      reply.labels.back().classes = Gather(words.classes, words.answers[answer]);
  }
  for (const auto& [given, layout] : std::views::zip(tables, votes->layouts)) {
    reply.layouts.push_back(Describe(*given.handle, layout));
  }
  if (agreement.IsChance()) reply.warnings.push_back(fusion::wording::ChanceAgreement());
  return reply;
}

fusion::TableKind RecogniseTable(const TableHandle& table) {
  return fusion::RecogniseTable(*table);
}

std::vector<fusion::NamedTable> Named(const std::vector<GivenTable>& tables) {
  return {std::from_range, std::views::transform(tables, [](const GivenTable& it) {
            return fusion::NamedTable{it.name, *it.handle};
          })};
}

}  // namespace credence::jobs
