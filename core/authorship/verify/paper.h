// The procedure of Castillo, Vilariño, Cervantes and Báez, "Author Verification using a Graph-based
// Representation" (2015). It departs from the paper in two places: settings are chosen on labelled
// problems other than those judged, and the Euclidean distance is read as in TriangleSimilarity.
#pragma once

#include <optional>
#include <span>
#include <vector>

#include "core/authorship/verify/verdict.h"
#include "core/authorship/word_graph.h"

namespace credence::authorship {

// The paper's options.
enum class AuthorGraphs {
  kDocuments,          // "A"
  kCommunitiesOfEach,  // "B"
  kCommunitiesOfAll,   // "C"
};

struct PaperOptions {
  // What is not given is chosen from the paper's grid. With no labelled problems it is option A,
  // Euclidean and 0.5: the paper's best setting for that option.
  std::optional<AuthorGraphs> graphs;
  std::optional<bool> cosine;
  std::optional<double> threshold;

  bool directed = true;
  bool louvain = false;
  size_t subgraphs = 4;
  size_t smallest_subgraph = 20;
  uint32_t seed = 1;
};

struct PaperSetting {
  AuthorGraphs graphs = AuthorGraphs::kDocuments;
  bool cosine = false;
  double threshold = 0;
};

// One of the author's graphs against the questioned text's.
struct ComparedGraph {
  std::string name;
  GraphComparison comparison;
};

struct PaperVerdict {
  Verdict verdict;
  PaperSetting setting;
  std::vector<ComparedGraph> graphs;
};

// The answer is "same" if most of the author's graphs pass the threshold, and otherwise
// "different".
std::vector<PaperVerdict> VerifyAsPaper(std::span<const Problem> problems,
                                        std::span<const LabelledProblem> labelled,
                                        const PaperOptions& options, const Context& context);

}  // namespace credence::authorship
