#include "tests/core/fusion/support.h"

#include "core/base/random.h"
#include "tests/core/support/tables.h"

namespace credence::fusion {

NamedTable TextTable(std::string_view text) {
  table::ReadOptions options;
  options.text = true;
  return {"votes.csv", TableOf(text, options)};
}

Votes VotesOf(std::string_view text, const VoteOptions& options) {
  return CollectVotes(std::vector{TextTable(text)}, options, Harness());
}

std::string Listed(const Votes& votes) {
  std::string list;
  for (uint32_t item = 0; item < votes.Items(); ++item) {
    for (size_t at = votes.starts[item]; at < votes.starts[item + 1]; ++at) {
      const Vote& vote = votes.list[at];
      list += Format("{}{}:{}:{}", list.empty() ? "" : " ", votes.items->levels[item],
                     votes.assessors[vote.assessor], votes.LabelOf(vote).name);
    }
  }
  return list;
}

std::string Grid(const std::vector<std::string>& items) {
  std::string text = "item,worker,label\n";
  for (size_t item = 0; item < items.size(); ++item) {
    for (size_t at = 0; at < items[item].size(); ++at) {
      if (items[item][at] == '.') continue;
      text += Format("{},{},{}\n", item, static_cast<char>('a' + at), items[item][at]);
    }
  }
  return text;
}

Fusion FusionOf(std::string_view text, const Request& request, const Context& context) {
  const auto votes = std::make_shared<const Votes>(VotesOf(text, request.votes));
  const auto ballots = std::make_shared<const Ballots>(CastBallots(*votes, Harness()));
  const FusionMethod& method = FindMethod(FusionMethods(), request.method, "method");
  const Settings settings(method.method.parameters, request.preset, request.set);
  return Fuse(votes, ballots, method, settings, request.options, context);
}

Fusion FusionOf(std::string_view text, const Request& request) {
  return FusionOf(text, request, Harness());
}

double Simulation::Accuracy(const Request& request) const {
  const Fusion fusion = FusionOf(votes, request);
  double right = 0;
  for (size_t item = 0; item < truth.size(); ++item) {
    right += fusion.verdicts.best[item] == truth[item] ? 1 : 0;
  }
  return right / static_cast<double>(truth.size());
}

Simulation Simulate(const Crowd& crowd) {
  Random random(crowd.seed);
  Simulation made = {"item,worker,label\n", {}};
  for (uint32_t item = 0; item < crowd.items; ++item) {
    const uint32_t truth = made.truth.emplace_back(random.Below(crowd.classes));
    uint32_t label = 0;
    for (size_t assessor = 0; assessor < crowd.accuracies.size(); ++assessor) {
      if (assessor + crowd.copiers <= crowd.accuracies.size()) {
        const bool right = random.Uniform() < crowd.accuracies[assessor];
        label = right ? truth : (truth + 1 + random.Below(crowd.classes - 1)) % crowd.classes;
      }
      made.votes += Format("{},w{},{}\n", item, assessor, label);
    }
  }
  return made;
}

}  // namespace credence::fusion
