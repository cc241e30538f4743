// Combining mass functions.
#pragma once

#include "core/jobs/job.h"

namespace credence::jobs {

struct FocalMass {
  std::vector<std::string> set;
  double mass;
};

struct Hypothesis {
  std::string name;
  double probability;  // Pignistic.
  double belief;
  double plausibility;
};

struct RuleResult {
  std::string_view rule;
  double conflict;  // The mass that the rule had to drop, move or keep on the empty set.
  bool total_conflict;
  // The largest first. Both lists are empty where the rule has no answer to total conflict.
  std::vector<FocalMass> masses;
  std::vector<Hypothesis> hypotheses;
};

struct MassSources {
  struct Distance {
    std::array<std::string, 2> between;
    double distance;
  };
  std::vector<std::string> frame;
  std::vector<std::string> sources;
  std::vector<Distance> distances;  // Jousselme's, for each pair of up to 16 sources.
};

struct Combination : MassSources, RuleResult {};

struct RuleComparison : MassSources {
  struct Refusal {
    std::string_view rule;
    std::string message;
  };
  std::vector<RuleResult> results;
  std::vector<Refusal>
      refusals;  // The rules that are undefined for these sources, or would explode.
};

struct DiscountOptions {
  Share discount = 0;  // Applies to every source, after its own.
};

struct CombineOptions : DiscountOptions {
  std::string rule = "dempster";
};

// `text` is that of a mass file.
Step<Combination> CombineText(const std::string& text, const CombineOptions& options,
                              const Context& context);
Step<RuleComparison> CompareOnText(const std::string& text, const DiscountOptions& options,
                                   const Context& context);

}  // namespace credence::jobs
