#include "core/fusion/report/trust.h"

#include <algorithm>
#include <cmath>

#include "core/numeric/ratio.h"

namespace credence::fusion {
namespace {

// The class with the highest score, or kNoClass if it is tied.
uint32_t Leader(std::span<const double> scores, std::span<const double> without) {
  uint32_t leader = kNoClass;
  double top = -HUGE_VAL;
  for (uint32_t k = 0; k < scores.size(); ++k) {
    const double score = scores[k] - without[k];
    if (score > top - 1e-9) leader = score > top + 1e-9 ? k : kNoClass;
    top = std::max(top, score);
  }
  return leader;
}

// For each ballot that is its assessor's only one on the item, the class by which it is judged.
std::vector<uint32_t> FindConsensus(const Evidence& evidence, const Support& support,
                                    const Context& context) {
  const Ballots& ballots = *evidence.ballots;
  std::vector<uint32_t> consensus(ballots.cell.size(), kNoClass);
  ParallelFor(context, ballots.Items(), ballots.Grain(), [&](size_t begin, size_t end) {
    std::vector<double> scores(ballots.classes);
    std::vector<double> own(ballots.classes);
    for (size_t item = begin; item < end; ++item) {
      const uint32_t known = evidence.known[item];
      if (known == kNoClass && !ballots.HasSeveralAssessors(item)) continue;
      support.Sum(ballots, ballots.starts[item], ballots.starts[item + 1], scores);
      for (size_t k = 0; k < scores.size(); ++k) scores[k] += support.prior[k];
      for (size_t ballot = ballots.starts[item]; ballot < ballots.starts[item + 1]; ++ballot) {
        if (ballots.share[ballot] < 1) continue;
        support.Sum(ballots, ballot, ballot + 1, own);
        consensus[ballot] = known != kNoClass ? known : Leader(scores, own);
      }
    }
  });
  return consensus;
}

std::optional<Reliability> Rate(const Record& record, double chance) {
  if (record.judged == 0 || chance > 1 - 1e-12) return std::nullopt;
  const auto n = static_cast<double>(record.judged);
  const double agreement = static_cast<double>(record.agreed) / n;
  const auto [low, high] = numeric::WilsonInterval(agreement, n);
  const auto kappa = [chance](double share) {
    return std::clamp((share - chance) / (1 - chance), 0.0, 1.0);
  };
  return Reliability{kappa(agreement), kappa(low), kappa(high)};
}

void RateAssessor(const Ballots& ballots, const Matrix<uint32_t>& confusion, size_t assessor,
                  Record& record) {
  const size_t first = ballots.first_cell[assessor];
  const size_t last = ballots.first_cell[assessor + 1];
  double by_chance = 0;  // The sum over classes of their votes for it x the consensus for it.
  for (size_t cell = first; cell < last; ++cell) {
    const uint32_t label = ballots.cells[cell].answer;
    if (label >= ballots.classes) continue;
    size_t said = 0;
    double due = 0;
    for (const uint32_t count : confusion.Row(cell)) said += count;
    for (size_t other = first; other < last; ++other) due += confusion(other, label);
    record.judged += said;
    record.agreed += confusion(cell, label);
    by_chance += static_cast<double>(said) * due;
  }
  const auto judged = static_cast<double>(record.judged);
  record.reliability = Rate(record, by_chance / std::max(1.0, judged * judged));
}

void GiveVerdicts(TrustReport& report) {
  constexpr double kLeastBar = 0.2;
  constexpr size_t kLeastVotes = 5;
  double sum = 0;
  double weight = 0;
  for (const Record& record : report.records) {
    if (!record.reliability) continue;
    sum += static_cast<double>(record.judged) * record.reliability->value;
    weight += static_cast<double>(record.judged);
  }
  report.bar = std::max(kLeastBar, sum / std::max(1.0, weight) / 2);
  for (Record& record : report.records) {
    if (!record.reliability || record.judged < kLeastVotes) continue;
    if (record.reliability->low > report.bar) record.verdict = Trust::kTrustworthy;
    if (record.reliability->high < report.bar) record.verdict = Trust::kUntrustworthy;
  }
}

}  // namespace

TrustReport JudgeAssessors(const Evidence& evidence, const Support& support,
                           const Context& context) {
  const Ballots& ballots = *evidence.ballots;
  TrustReport report = {std::vector<Record>(ballots.Assessors()),
                        Matrix<uint32_t>(ballots.cells.size(), ballots.classes)};
  const std::vector<uint32_t> consensus = FindConsensus(evidence, support, context.Part(0.7));
  std::vector<double> cast(ballots.Assessors());
  std::vector<double> kept(ballots.Assessors());
  for (size_t ballot = 0; ballot < consensus.size(); ++ballot) {
    const auto [assessor, answer] = ballots.cells[ballots.cell[ballot]];
    cast[assessor] += ballots.share[ballot];
    kept[assessor] += support.weights[ballot];
    if (consensus[ballot] == kNoClass || answer >= ballots.classes) continue;
    ++report.confusion(ballots.cell[ballot], consensus[ballot]);
  }
  context.Report(0.85);
  for (size_t item = 0; item < ballots.Items(); ++item) {
    evidence.votes->ForEachHistory(
        item, [&](History history) { ++report.records[history.front().assessor].items; });
  }
  for (size_t assessor = 0; assessor < ballots.Assessors(); ++assessor) {
    Record& record = report.records[assessor];
    RateAssessor(ballots, report.confusion, assessor, record);
    if (cast[assessor] > 0) record.independence = kept[assessor] / cast[assessor];
  }
  GiveVerdicts(report);
  return report;
}

Trust Matches::Verdict() const {
  if (matched > mismatched + unresolved) return Trust::kTrustworthy;
  return mismatched > matched + unresolved ? Trust::kUntrustworthy : Trust::kUndecided;
}

std::vector<Matches> MatchVotes(const Votes& votes, std::span<const uint32_t> extra_hypotheses,
                                std::span<const uint32_t> winners) {
  const Vocabulary& words = votes.vocabulary;
  std::vector<Matches> matches(votes.assessors.size());
  for (size_t item = 0; item < votes.Items(); ++item) {
    const uint32_t winner = winners[item];
    for (size_t at = votes.starts[item]; at < votes.starts[item + 1]; ++at) {
      const Vote& vote = votes.list[at];
      Matches& own = matches[vote.assessor];
      if (winner == kNoClass) {
        ++own.unresolved;
        continue;
      }
      const Label& label = votes.LabelOf(vote);
      const bool same = winner >= words.classes.size()
                            ? extra_hypotheses[winner - words.classes.size()] == vote.label
                            : label.sense == Sense::kClasses &&
                                  std::ranges::binary_search(words.answers[label.answer], winner);
      ++(same ? own.matched : own.mismatched);
    }
  }
  return matches;
}

}  // namespace credence::fusion
