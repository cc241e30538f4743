#include "core/fusion/fusion.h"

#include <algorithm>
#include <cmath>
#include <utility>

#include "core/fusion/wording.h"

namespace credence::fusion {
namespace {

// Drops the last digits' noise, so that 0.7 reaches a confidence of 0.7.
double Tidy(double value) { return std::nearbyint(value * 1e12) / 1e12; }

void WarnOfUnmatched(const Keyed& keyed, const char* kind, Fusion& fusion) {
  if (keyed.unmatched == 0) return;
  fusion.warnings.push_back(wording::UnmatchedAnswers(keyed.unmatched, kind));
}

void ReadGold(std::span<const NamedTable> tables, Fusion& fusion) {
  const Vocabulary& words = fusion.GetVotes().vocabulary;
  const Keyed gold = JoinToItems(fusion.GetVotes(), tables);
  WarnOfUnmatched(gold, "gold", fusion);
  std::vector<uint32_t> classes;
  for (uint32_t level = 0; level < gold.values.levels.size(); ++level) {
    const std::string_view answer = gold.values.levels[level];
    if (!words.Find(answer) && UsualSense(answer) == Sense::kClasses) {
      throw BadInput(Format("The gold answer {} is not {}. Correct it, or say what it means.",
                            Quote(answer), words.ListClasses()),
                     "meanings");
    }
    classes.push_back(words.ClassOf(answer).value_or(kNoClass));
  }
  for (size_t item = 0; item < gold.values.Rows(); ++item) {
    if (gold.values.IsMissing(item)) continue;
    fusion.evidence.known[item] = classes[gold.values.codes[item]];
    fusion.evidence.gold[item] = fusion.evidence.known[item] != kNoClass;
  }
}

uint32_t RequireClass(const Vocabulary& words, std::string_view name, const char* option) {
  const std::optional<uint32_t> found = words.ClassOf(name);
  if (found) return *found;
  throw BadOption(Format("There is no class {}. Use {}.", Quote(name), words.ListClasses()),
                  option);
}

void ReadAnswers(const FusionOptions& options, Fusion& fusion) {
  const Votes& votes = fusion.GetVotes();
  fusion.evidence.known.assign(votes.Items(), kNoClass);
  fusion.evidence.gold.assign(votes.Items(), false);
  if (!options.gold.empty()) ReadGold(options.gold, fusion);
  for (const auto& [id, label] : options.settled) {
    const std::optional<uint32_t> item = votes.items->levels.Find(id);
    if (!item) throw BadOption(Format("There is no item {} to settle.", Quote(id)), "settled");
    fusion.evidence.known[*item] = RequireClass(votes.vocabulary, label, "settled");
    fusion.evidence.gold[*item] = false;
  }
  if (!options.names.empty()) fusion.names = JoinToItems(votes, options.names);
  if (options.truth.empty()) return;
  WarnOfUnmatched(fusion.truth.emplace(JoinToItems(votes, options.truth)), "true", fusion);
}

uint32_t ChoosePositive(const Evidence& evidence, const std::optional<std::string>& name) {
  const Vocabulary& words = evidence.votes->vocabulary;
  if (name) return RequireClass(words, *name, "positive");
  const std::vector<double>& counts = evidence.ballots->class_votes;
  const auto rarest = std::min_element(counts.rbegin(), counts.rend());
  return words.ClassOf("spam").value_or(static_cast<uint32_t>(counts.rend() - rarest - 1));
}

Opinion Certainty(const Fusion& fusion, size_t item) {
  Opinion opinion(fusion.frame.size());
  opinion.probability[fusion.evidence.known[item]] = 1;
  opinion.belief = opinion.plausibility = opinion.probability;
  opinion.note = fusion.evidence.gold[item] ? Note::kGold : Note::kSettled;
  return opinion;
}

double Spamicity(const Fusion& fusion, const Opinion& opinion) {
  const Vocabulary& words = fusion.GetVotes().vocabulary;
  double score = opinion.probability[fusion.positive];
  double counted = 1;
  for (size_t k = words.classes.size(); k < fusion.frame.size(); ++k) {
    const uint32_t label = fusion.fuser->extra_hypotheses[k - words.classes.size()];
    if (words.labels[label].sense == Sense::kBorderline) {
      score += opinion.probability[k] / 2;
    } else {
      counted -= opinion.probability[k];
    }
  }
  return opinion.note == Note::kNoEvidence || counted < 1e-12 ? NAN : Tidy(score / counted);
}

void Enter(size_t item, const Opinion& opinion, Fusion& fusion) {
  Verdicts& verdicts = fusion.verdicts;
  verdicts.conflict[item] = Tidy(opinion.conflict);
  verdicts.notes[item] = opinion.note;
  if (opinion.note == Note::kTotalConflict) return;

  const std::vector<double>& class_votes = fusion.evidence.ballots->class_votes;
  const double top = std::ranges::max(opinion.probability);
  uint32_t best = kNoClass;
  for (uint32_t k = 0; k < fusion.frame.size(); ++k) {
    if (opinion.probability[k] < top - 1e-9) continue;
    if (best != kNoClass && opinion.note != Note::kNoEvidence) verdicts.notes[item] = Note::kTie;
    if (best == kNoClass || (k < class_votes.size() && class_votes[k] > class_votes[best]))
      best = k;
  }
  verdicts.best[item] = best;
  const double probability = verdicts.probability[item] = Tidy(opinion.probability[best]);
  verdicts.belief[item] = std::clamp(Tidy(opinion.belief[best]), 0.0, probability);
  verdicts.plausibility[item] = std::max(Tidy(opinion.plausibility[best]), probability);
  verdicts.score[item] = Spamicity(fusion, opinion);
}

void JudgeItems(Fusion& fusion, const Context& context) {
  const size_t items = fusion.GetVotes().Items();
  const std::vector<double> unset(items, NAN);
  fusion.verdicts = {std::vector(items, kNoClass),    unset, unset, unset, unset,
                     std::vector(items, Note::kNone), unset};
  ParallelFor(context, items, fusion.evidence.ballots->Grain(), [&](size_t begin, size_t end) {
    fusion.fuser->Judge(begin, end, [&](size_t item, const Opinion& opinion) {
      if (fusion.evidence.known[item] == kNoClass) {
        Enter(item, opinion, fusion);
      } else {
        Enter(item, Certainty(fusion, item), fusion);
      }
    });
  });
}

std::vector<uint32_t> Winners(const Verdicts& verdicts) {
  std::vector<uint32_t> winners = verdicts.best;
  for (size_t item = 0; item < winners.size(); ++item) {
    if (!(verdicts.belief[item] > 0.5)) winners[item] = kNoClass;
  }
  return winners;
}

void WarnOfWeakVotes(Fusion& fusion) {
  const Votes& votes = fusion.GetVotes();
  if (votes.vocabulary.classes.size() == 1) {
    fusion.warnings.push_back(wording::OneClass(votes.vocabulary.classes.front()));
  }
  const auto judged = [](const Record& record) { return record.judged > 0; };
  if (std::ranges::none_of(fusion.trust.records, judged)) {
    fusion.warnings.push_back(wording::UncheckedVotes());
  }
}

}  // namespace

Opinion Fusion::OpinionOf(size_t item) const {
  if (evidence.known[item] != kNoClass) return Certainty(*this, item);
  Opinion copy(frame.size());
  fuser->Judge(item, item + 1, [&](size_t /*item*/, const Opinion& opinion) { copy = opinion; });
  return copy;
}

Fusion Fuse(std::shared_ptr<const Votes> votes, std::shared_ptr<const Ballots> ballots,
            const FusionMethod& method, const Settings& settings, const FusionOptions& options,
            const Context& context) {
  Fusion fusion;
  fusion.evidence = {std::move(votes), std::move(ballots), {}, {}};
  ReadAnswers(options, fusion);
  fusion.positive = ChoosePositive(fusion.evidence, options.positive);
  fusion.fuser = method.fit(fusion.evidence, settings, context.Part(0.7));

  const Fuser& fuser = *fusion.fuser;
  const Vocabulary& words = fusion.GetVotes().vocabulary;
  fusion.frame = words.classes;
  for (const uint32_t label : fuser.extra_hypotheses)
    fusion.frame.push_back(words.labels[label].name);
  fusion.warnings.append_range(fuser.warnings);

  JudgeItems(fusion, context.Part(0.15));
  fusion.trust = JudgeAssessors(fusion.evidence, fuser.support, context.Part(0.15));
  if (fuser.matches_votes) {
    fusion.matches =
        MatchVotes(fusion.GetVotes(), fuser.extra_hypotheses, Winners(fusion.verdicts));
  }
  WarnOfWeakVotes(fusion);
  return fusion;
}

}  // namespace credence::fusion
