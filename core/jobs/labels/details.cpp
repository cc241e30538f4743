#include "core/jobs/labels/details.h"

namespace credence::jobs {
namespace {

uint32_t Require(const Dictionary& names, const std::string& name, const char* kind) {
  const std::optional<uint32_t> code = names.Find(name);
  if (!code) throw BadOption(Format("There is no {} {}.", kind, Quote(name)), kind);
  return *code;
}

Standing StandingOf(const fusion::Record& record) { return {record.verdict, record.reliability}; }

void AddHistory(const fusion::Fusion& fused, fusion::History history,
                std::vector<VoteDetails>& list) {
  const fusion::Votes& votes = fused.GetVotes();
  const std::vector<fusion::Firing> firings = fused.fuser->Explain(history);
  const size_t replaced = history.size() - fusion::Standing(history).size();
  for (size_t at = 0; at < history.size(); ++at) {
    const fusion::Vote& vote = history[at];
    auto& entry =
        list.emplace_back(Derive<VoteDetails>(StandingOf(fused.trust.records[vote.assessor])));
    entry.assessor = votes.assessors[vote.assessor];
    entry.label = votes.LabelOf(vote).name;
    entry.period = vote.period;
    entry.counted = firings.empty() ? at >= replaced : firings[at].chosen;
    if (vote.time != fusion::kNoTime) entry.time = vote.time;
    if (!firings.empty() && firings[at].rule != 0)
      entry.rule = {firings[at].rule, firings[at].strength};
  }
}

}  // namespace

ItemDetails GetItemDetails(const FusionHandle& fusion, const std::string& item) {
  const fusion::Fusion& fused = fusion->fusion;
  const fusion::Votes& votes = fused.GetVotes();
  const uint32_t code = Require(votes.items->levels, item, "item");
  const fusion::Opinion it = fused.OpinionOf(code);
  ItemDetails reply = {item, {}, {}, it.conflict, {}, {}};
  for (size_t k = 0; k < fused.frame.size() && it.note != fusion::Note::kTotalConflict; ++k) {
    reply.hypotheses.push_back(
        {fused.frame[k], it.probability[k], it.belief[k], it.plausibility[k]});
  }
  votes.ForEachHistory(code, [&](fusion::History all) { AddHistory(fused, all, reply.votes); });
  if (fused.verdicts.notes[code] != fusion::Note::kNone) reply.note = fused.verdicts.notes[code];
  if (fused.names && !fused.names->values.IsMissing(code))
    reply.name = fused.names->values.Spell(code);
  return reply;
}

AssessorDetails GetAssessorDetails(const FusionHandle& fusion, const std::string& assessor) {
  const fusion::Fusion& fused = fusion->fusion;
  const Dictionary& names = fused.GetVotes().assessors;
  const fusion::Ballots& ballots = *fused.evidence.ballots;
  const uint32_t code = Require(names, assessor, "assessor");
  const fusion::Record& record = fused.trust.records[code];
  AssessorDetails reply = {
      StandingOf(record), assessor, record.items, record.judged, record.agreed, {}, {}};
  for (size_t cell = ballots.first_cell[code]; cell < ballots.first_cell[code + 1]; ++cell) {
    for (size_t k = 0; k < ballots.classes; ++k) {
      const uint32_t items = fused.trust.confusion(cell, k);
      if (items > 0)
        reply.confusion.push_back({fused.frame[k], fused.frame[ballots.cells[cell].answer], items});
    }
  }
  for (const fusion::Echo& echo : fused.fuser->echoes) {
    if (echo.assessor == code)
      reply.echoes.push_back({std::string(names[echo.other]), echo.strength});
  }
  return reply;
}

}  // namespace credence::jobs
