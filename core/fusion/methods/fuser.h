// The contract of a fusion method.
#pragma once

#include <cstddef>
#include <cstdint>
#include <functional>
#include <memory>
#include <span>
#include <string>
#include <vector>

#include "core/base/context.h"
#include "core/base/method.h"
#include "core/base/warning.h"
#include "core/fusion/methods/support.h"
#include "core/fusion/votes/ballots.h"
#include "core/fusion/votes/votes.h"

namespace credence::fusion {

// What a method starts from. It outlives the Fuser.
struct Evidence {
  std::shared_ptr<const Votes> votes;
  std::shared_ptr<const Ballots> ballots;
  std::vector<uint32_t> known;  // For each item, the class that it is known to have, or kNoClass.
  std::vector<bool> gold;       // Of those, the ones that are a fair test of the assessors.
};

// Why an item's label is what it is, where the numbers do not say.
enum class Note : uint8_t {
  kNone,  // ""
  kTie,
  kTotalConflict,  // "total conflict"
  kNoEvidence,     // "no evidence"
  kNoMajority,     // "no majority": no class has more than half of the mass.
  kGold,
  kSettled,
};

// A method's mass function for one item, by hypothesis.
struct Opinion {
  explicit Opinion(size_t hypotheses)
      : probability(hypotheses), belief(hypotheses), plausibility(hypotheses) {}

  void SetIgnorant();

  std::vector<double> probability;  // Pignistic. With the next two, unset under total conflict.
  std::vector<double> belief;
  std::vector<double> plausibility;
  double conflict = 0;
  Note note = Note::kNone;
};

// How far two assessors err together: the correlation of their votes, given the truth.
struct Echo {
  uint32_t assessor = 0;
  uint32_t other = 0;
  double strength = 0;
};

// How the rule stage treated one vote.
struct Firing {
  uint32_t rule = 0;    // The strongest rule for this vote, from 1, or 0 if none fired.
  double strength = 0;  // From 0 to 1.
  bool chosen = false;  // What it concluded became the assessor's evidence.
};

// A fitted method. It is immutable, and Judge may be called from any thread.
class Fuser {
 public:
  using Receiver = std::function<void(size_t item, const Opinion& opinion)>;

  virtual ~Fuser() = default;

  virtual void Judge(size_t begin, size_t end, const Receiver& receive) const = 0;

  // For a method with a rule stage, one entry for each vote.
  [[nodiscard]] virtual std::vector<Firing> Explain(History /*history*/) const { return {}; }

  // By which assessors are judged against each other.
  Support support;

  // The frame is the classes, followed by these labels of the vocabulary.
  std::vector<uint32_t> extra_hypotheses;

  bool matches_votes = false;  // Whether Algorithm 2 of the paper applies.
  std::vector<std::string> rules;
  std::vector<Echo> echoes;  // In both directions, by assessor and then strongest first.
  Warnings warnings;
};

struct FusionMethod {
  Method method;  // Its parameters include `confidence`.
  std::unique_ptr<Fuser> (*fit)(const Evidence&, const Settings&, const Context&);
};

Parameter ConfidenceParameter(double initial);

// The conflict among an item's ballots as mass functions, by the generalised Bayesian theorem
// (Smets, 1993). `scores` is their Support::Sum, where each cell's best class has a support of 0.
double BallotConflict(std::span<const double> scores, double exponent);

FusionMethod EvidentialMethod();
FusionMethod FuzzyMethod();
FusionMethod MajorityMethod();
FusionMethod DawidSkeneMethod();

// The default is first.
const std::vector<FusionMethod>& FusionMethods();

}  // namespace credence::fusion
