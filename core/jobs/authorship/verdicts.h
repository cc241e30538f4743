// What verification reports.
#pragma once

#include "core/authorship/explain/traits.h"
#include "core/authorship/verify/paper.h"
#include "core/jobs/job.h"

namespace credence::jobs {

// Something about the texts that changed how they were judged.
struct Finding : Warning {
  // Its code: `too-short`, `copied`, `questioned-is-known`, `repeated-known`, `known-disagree`,
  // `mixed-languages`, `mixed-authors`, `reference-unused`, `labelled-unused` or `few-labelled`.
  std::string kind;
};

struct VerdictEvidence {
  struct Placed {
    std::string name;
    double likeness;
  };
  struct Placement {
    double questioned;
    std::vector<Placed> known;
    std::vector<Placed> others;
    size_t others_closer;
  };
  std::vector<authorship::Measure> measures;
  size_t impostors;
  std::optional<Placement> placement;  // How like the known texts each text is.
  std::optional<authorship::Habits> habits;
};

// The paper's setting, and each of the author's graphs against the questioned text's.
struct GraphVote {
  enum class Similarity { kCosine, kEuclidean };
  struct Graph {
    std::string name;
    size_t shared_words;
    double cosine;
    double euclidean;
  };
  authorship::AuthorGraphs option;
  Similarity similarity;
  double threshold;
  std::vector<Graph> graphs;
};

struct Verdict {
  struct Record : authorship::Tally {
    uint32_t problems;
    std::string summary;
  };
  double value;  // The probability of the same author at even prior odds. Exactly 0.5: cannot tell.
  authorship::Answer verdict;
  std::string headline;
  std::string meaning;  // The likelihood ratio and its prior, in words.
  authorship::Basis basis;
  std::vector<Finding> findings;
  std::optional<authorship::Strength> strength = {};
  std::optional<double> likelihood_ratio = {};  // For the same author.
  std::optional<bool> capped = {};
  std::optional<double> prior = {};
  std::optional<Record> record = {};  // How often a verdict of this kind and strength was wrong.
  std::optional<GraphVote> vote = {};
};

std::vector<Finding> ListFindings(const Warnings& findings);
Verdict Describe(const authorship::Verdict& verdict);
Verdict Describe(const authorship::PaperVerdict& result);
VerdictEvidence Explain(const authorship::Verdict& verdict, const Context& context);

}  // namespace credence::jobs
