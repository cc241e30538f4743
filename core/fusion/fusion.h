// From votes to one label an item.
#pragma once

#include <cstddef>
#include <cstdint>
#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "core/base/warning.h"
#include "core/fusion/methods/fuser.h"
#include "core/fusion/report/trust.h"
#include "core/fusion/votes/keyed.h"

namespace credence::fusion {

struct Settlement {
  std::string item;
  std::string label;
};

struct FusionOptions {
  std::vector<NamedTable> gold = {};     // Answers that the method may learn from.
  std::vector<Settlement> settled = {};  // Answers given in review. They overrule gold ones.
  std::vector<NamedTable> truth = {};    // Only to score.
  std::vector<NamedTable> names = {};
  std::optional<std::string> positive = {};  // The class that scores 1: spam, or else the rarest.
};

// One value for each item. The numbers are of the best hypothesis, and NaN under total conflict.
struct Verdicts {
  std::vector<uint32_t> best;  // kNoClass under total conflict.
  std::vector<double> probability;
  std::vector<double> belief;
  std::vector<double> plausibility;
  std::vector<double> conflict;
  std::vector<Note> notes;

  // The paper's spamicity: the positive class counts 1, borderline 0.5 and other classes 0. NaN
  // where all the mass is on "unknown", or there is none.
  std::vector<double> score;

  [[nodiscard]] bool IsKnown(size_t item) const {
    return notes[item] == Note::kGold || notes[item] == Note::kSettled;
  }
  [[nodiscard]] bool IsDecided(size_t item, double confidence) const {
    return IsKnown(item) || (notes[item] == Note::kNone && probability[item] >= confidence);
  }
};

struct Fusion {
  Evidence evidence;
  std::unique_ptr<const Fuser> fuser;
  std::vector<std::string> frame;  // The classes, then any other hypotheses.
  uint32_t positive = 0;
  Verdicts verdicts;
  TrustReport trust;
  std::vector<Matches> matches;  // By assessor, for the paper's method alone.
  std::optional<Keyed> truth;
  std::optional<Keyed> names;
  Warnings warnings;

  [[nodiscard]] const Votes& GetVotes() const { return *evidence.votes; }

  // The method's opinion, or certainty where the answer is known.
  [[nodiscard]] Opinion OpinionOf(size_t item) const;
};

// Ties go to the class with more votes overall, and then to the first, so the order of the rows
// does not matter. Throws Error(kBadInput) for a gold or settled answer that is no class.
Fusion Fuse(std::shared_ptr<const Votes> votes, std::shared_ptr<const Ballots> ballots,
            const FusionMethod& method, const Settings& settings, const FusionOptions& options,
            const Context& context);

}  // namespace credence::fusion
