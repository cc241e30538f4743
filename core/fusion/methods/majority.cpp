// Majority vote: the mean of the votes' mass functions.
#include <algorithm>

#include "core/evidence/conjunction.h"
#include "core/fusion/methods/fuser.h"

namespace credence::fusion {
namespace {

class Majority final : public Fuser {
 public:
  Majority(const Ballots& ballots, const Context& context) : ballots_(ballots) {
    support = CountVotes(ballots, context);
  }

  void Judge(size_t begin, size_t end, const Receiver& receive) const override {
    Opinion opinion(ballots_.classes);
    for (size_t item = begin; item < end; ++item) {
      if (ballots_.IsEmpty(item)) {
        opinion.SetIgnorant();
      } else {
        Count(item, opinion);
      }
      receive(item, opinion);
    }
  }

 private:
  void Count(size_t item, Opinion& opinion) const {
    // A borderline vote is shared among all the classes.
    double total = ballots_.hedges[item];
    const double hedge = total / static_cast<double>(ballots_.classes);
    support.Sum(ballots_, ballots_.starts[item], ballots_.starts[item + 1], opinion.probability);
    std::ranges::fill(opinion.belief, 0);
    std::ranges::fill(opinion.plausibility, 0);
    for (size_t ballot = ballots_.starts[item]; ballot < ballots_.starts[item + 1]; ++ballot) {
      const auto& members = ballots_.answers[ballots_.AnswerOf(ballot)];
      const double share = ballots_.share[ballot];
      for (const uint32_t k : members) opinion.plausibility[k] += share;
      if (members.size() == 1) opinion.belief[members.front()] += share;
      total += share;
    }
    for (auto* values : {&opinion.probability, &opinion.belief, &opinion.plausibility}) {
      for (double& value : *values) value = (value + hedge) / total;
    }
    opinion.conflict = evidence::PartialConflict(1 - std::ranges::max(opinion.plausibility));
    opinion.note = Note::kNone;
  }

  const Ballots& ballots_;
};

}  // namespace

FusionMethod MajorityMethod() {
  return {
      {"majority", "Majority vote", "Gives every assessor one vote.", {ConfidenceParameter(0.5)}},
      [](const Evidence& evidence, const Settings&,
         const Context& context) -> std::unique_ptr<Fuser> {
        return std::make_unique<Majority>(*evidence.ballots, context);
      }};
}

}  // namespace credence::fusion
