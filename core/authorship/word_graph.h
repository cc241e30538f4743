// The syntactic sequence graph of Castillo, Vilariño, Cervantes and Báez (2015).
#pragma once

#include <span>
#include <string>
#include <vector>

#include "core/authorship/text/counter.h"
#include "core/graph/communities.h"
#include "core/graph/dice.h"

namespace credence::authorship {

// Words are vertices, and an edge joins each word to the next, across punctuation too.
struct WordGraph {
  graph::Graph graph;
  KeyIndex keys;  // Numbered as the vertices.
  std::vector<std::string> words;
  std::vector<uint32_t> counts;   // Of each vertex.
  std::vector<uint32_t> weights;  // Of each edge.
};

struct WordGraphOptions {
  // The paper's words: what stands between spaces, less all but ASCII letters and digits.
  bool ascii = false;
  bool directed = true;
};

// No edge joins the end of one text to the start of the next.
WordGraph BuildWordGraph(std::span<const TextPtr> texts, WordGraphOptions options);

// These vertices, in this order, and the edges between them.
WordGraph Subgraph(const WordGraph& whole, std::span<const uint32_t> vertices);

struct GraphComparison {
  size_t shared_words = 0;
  graph::TriangleSimilarity similarity;
};

GraphComparison CompareGraphs(const WordGraph& a, const WordGraph& b, const Context& context);

// Nodes have `word`, `count` and `community`, and edges `weight`.
std::string WriteGraphMl(const WordGraph& graph, const graph::Communities& communities);

}  // namespace credence::authorship
