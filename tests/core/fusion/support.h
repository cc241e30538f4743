// Votes and fusions in tests.
#pragma once

#include <cstdint>
#include <memory>
#include <string>
#include <string_view>
#include <vector>

#include "core/fusion/fusion.h"
#include "tests/core/support/harness.h"

namespace credence::fusion {

// Read as the API reads it, with every column as text.
NamedTable TextTable(std::string_view text);

Votes VotesOf(std::string_view text, const VoteOptions& options = {});

// Each vote as item:assessor:label, in the log's order and between spaces.
std::string Listed(const Votes& votes);

// A log from one text an item, whose characters are the labels of assessors a, b and so on. A dot
// is no vote.
std::string Grid(const std::vector<std::string>& items);

struct Request {
  std::string_view method = "evidential";
  Preset preset = Preset::kDefault;
  Values set = {};
  VoteOptions votes = {};
  FusionOptions options = {};
};

Fusion FusionOf(std::string_view text, const Request& request, const Context& context);
Fusion FusionOf(std::string_view text, const Request& request = {});

// Assessor w<n> is right with the chance accuracies[n], and votes on every item. The last `copiers`
// of them all repeat the first of those.
struct Crowd {
  std::vector<double> accuracies;
  uint32_t copiers = 0;
  uint32_t items = 400;
  uint32_t classes = 2;
  uint64_t seed = 1;
};

struct Simulation {
  std::string votes;
  std::vector<uint32_t> truth;

  [[nodiscard]] double Accuracy(const Request& request = {}) const;
};

Simulation Simulate(const Crowd& crowd);

}  // namespace credence::fusion
