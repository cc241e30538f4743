// Word graphs.
#pragma once

#include "core/jobs/authorship/texts.h"
#include "core/jobs/methods.h"

namespace credence::jobs {

// The commonest words of a graph. `shared` says that the other graph has a word or an edge too.
struct GraphSketch {
  struct Node {
    std::string word;
    uint32_t count;
    uint32_t community;
    bool shared;
  };
  struct Link {
    uint32_t from;
    uint32_t to;
    uint32_t weight;
    bool shared;
  };
  std::vector<Node> nodes;
  std::vector<Link> links;
  size_t words;  // This and the next two are of the whole graph.
  size_t edges;
  size_t edges_shared;
};

struct GraphSketches {
  GraphSketch known;
  GraphSketch questioned;
};

enum class CommunityMethod { kEdgeBetweenness, kLouvain };

struct WordGraphOptions : MethodOptions {
  // By default edge betweenness, or Louvain for a graph of over 3,000 edges.
  std::optional<CommunityMethod> communities;
  bool undirected = false;
};

struct WordGraph {
  struct Community {
    size_t size;
    std::vector<std::string> words;
  };
  size_t vertices;
  size_t edges;
  bool directed;
  CommunityMethod method;
  size_t communities;
  double modularity;
  std::vector<Community> largest;  // Up to ten communities, each with its commonest words.
  std::string graphml;
  Warnings warnings;
};

// The busiest part of the known texts' graph and of the questioned one's, small enough to draw.
Job<GraphSketches> SketchGraphs(const Question& problem, const TextOptions& options,
                                const Context& context);

// One word graph of the texts. The paper preset keeps only ASCII letters and digits.
Job<WordGraph> GetWordGraph(const std::vector<TextHandle>& texts, const WordGraphOptions& options,
                            const Context& context);

}  // namespace credence::jobs
