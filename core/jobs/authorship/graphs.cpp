#include "core/jobs/authorship/graphs.h"

#include "core/authorship/explain/sketch.h"
#include "core/authorship/wording.h"
#include "core/numeric/quantile.h"

namespace credence::jobs {
namespace {

GraphSketch Describe(const authorship::Sketch& sketch) {
  const authorship::WordGraph& part = sketch.part;
  GraphSketch reply = {{}, {}, sketch.words, sketch.edges, sketch.edges_shared};
  for (size_t at = 0; at < part.words.size(); ++at) {
    reply.nodes.push_back({part.words[at], part.counts[at], sketch.communities.of_vertex[at],
                           sketch.shared_words[at]});
  }
  for (size_t at = 0; at < part.weights.size(); ++at) {
    const auto [from, to] = part.graph.edges[at];
    reply.links.push_back({from, to, part.weights[at], sketch.shared_edges[at]});
  }
  return reply;
}

std::vector<WordGraph::Community> ListLargest(const authorship::WordGraph& built,
                                              const graph::Communities& found) {
  constexpr size_t kListed = 10;
  std::vector<WordGraph::Community> largest;
  for (const size_t size : found.sizes | std::views::take(kListed)) largest.push_back({size, {}});
  for (const uint32_t vertex :
       numeric::Largest(std::vector<double>(std::from_range, built.counts), SIZE_MAX)) {
    if (found.of_vertex[vertex] >= kListed) continue;
    std::vector<std::string>& words = largest[found.of_vertex[vertex]].words;
    if (words.size() < kListed) words.push_back(built.words[vertex]);
  }
  return largest;
}

}  // namespace

GraphSketches SketchGraphs(const Question& problem, const TextOptions& options,
                           const Context& context) {
  const authorship::Problem texts = Editor(options.set)(problem);
  const authorship::WordGraph known = BuildWordGraph(texts.known, {});
  const authorship::WordGraph questioned = authorship::BuildWordGraph({&texts.questioned, 1}, {});
  return {Describe(SketchGraph(known, questioned, context.Part(0.5))),
          Describe(SketchGraph(questioned, known, context))};
}

WordGraph GetWordGraph(const std::vector<TextHandle>& texts, const WordGraphOptions& options,
                       const Context& context) {
  using enum CommunityMethod;
  constexpr size_t kQuickEdges = 3000;
  const authorship::WordGraph built =
      BuildWordGraph(Editor(options.set)(texts, "texts"),
                     {.ascii = options.IsPaper(), .directed = !options.undirected});
  if (built.words.empty()) throw BadInput("The texts have no words to make a graph of.");

  const bool hurries =
      built.weights.size() > kQuickEdges && !options.IsPaper() && !options.communities;
  const CommunityMethod method =
      options.communities.value_or(hurries ? kLouvain : kEdgeBetweenness);
  const graph::Communities found =
      method == kLouvain ? LouvainCommunities(built.graph, Random(options.seed), context)
                         : EdgeBetweennessCommunities(built.graph, context);
  return {.vertices = built.words.size(),
          .edges = built.weights.size(),
          .directed = built.graph.directed,
          .method = method,
          .communities = found.sizes.size(),
          .modularity = found.modularity,
          .largest = ListLargest(built, found),
          .graphml = WriteGraphMl(built, found),
          .warnings =
              hurries ? Warnings{authorship::wording::QuickCommunities(kQuickEdges)} : Warnings()};
}

}  // namespace credence::jobs
