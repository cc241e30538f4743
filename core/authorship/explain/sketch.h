// The busiest part of two word graphs, small enough to draw.
#pragma once

#include <vector>

#include "core/authorship/word_graph.h"

namespace credence::authorship {

struct Sketch {
  WordGraph part;  // The commonest words, and the heaviest edges between them.
  graph::Communities communities;
  std::vector<bool> shared_words;  // Whether the whole of the other graph has each too.
  std::vector<bool> shared_edges;
  size_t words = 0;  // In the whole graph.
  size_t edges = 0;
  size_t edges_shared = 0;
};

Sketch SketchGraph(const WordGraph& graph, const WordGraph& other, const Context& context);

}  // namespace credence::authorship
