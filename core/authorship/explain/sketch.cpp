#include "core/authorship/explain/sketch.h"

#include <utility>

#include "core/numeric/quantile.h"

namespace credence::authorship {
namespace {

constexpr size_t kWords = 40;
constexpr size_t kEdges = 70;

Key EdgeKey(const WordGraph& graph, graph::Edge edge) {
  return PairKey(graph.keys.Keys()[edge.from], graph.keys.Keys()[edge.to]);
}

// Keeps each word's heaviest edge, so that none floats free, and then the heaviest of the rest.
void Thin(WordGraph& part) {
  const std::vector<graph::Edge> edges = std::exchange(part.graph.edges, {});
  const std::vector<uint32_t> weights = std::exchange(part.weights, {});
  std::vector<double> standing(std::from_range, weights);
  std::vector<bool> linked(part.graph.vertices);
  for (const uint32_t index : numeric::Largest(standing, SIZE_MAX)) {
    const auto [from, to] = edges[index];
    if (from == to) continue;
    if (!linked[from] || !linked[to]) standing[index] += 0x1p32;
    linked[from] = linked[to] = true;
  }
  for (const uint32_t index : numeric::Largest(standing, kEdges)) {
    if (edges[index].from == edges[index].to) continue;
    part.graph.edges.push_back(edges[index]);
    part.weights.push_back(weights[index]);
  }
}

}  // namespace

Sketch SketchGraph(const WordGraph& graph, const WordGraph& other, const Context& context) {
  KeyIndex other_edges;
  for (const graph::Edge edge : other.graph.edges) other_edges.Add(EdgeKey(other, edge));
  Sketch sketch;
  sketch.words = graph.words.size();
  sketch.edges = graph.weights.size();
  for (const graph::Edge edge : graph.graph.edges) {
    sketch.edges_shared += other_edges.Has(EdgeKey(graph, edge));
  }

  const std::vector<double> counts(std::from_range, graph.counts);
  WordGraph& part = sketch.part = Subgraph(graph, numeric::Largest(counts, kWords));
  Thin(part);
  sketch.communities = graph::LouvainCommunities(part.graph, Random(1), context);
  for (const Key key : part.keys.Keys()) sketch.shared_words.push_back(other.keys.Has(key));
  for (const graph::Edge edge : part.graph.edges) {
    sketch.shared_edges.push_back(other_edges.Has(EdgeKey(part, edge)));
  }
  return sketch;
}

}  // namespace credence::authorship
