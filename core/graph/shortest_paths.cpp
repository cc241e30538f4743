#include "core/graph/shortest_paths.h"

#include <algorithm>
#include <cstring>
#include <ranges>

namespace credence::graph {
namespace {

constexpr uint32_t kBatch = 8;
using Batch = uint16_t __attribute__((vector_size(kBatch * sizeof(uint16_t))));

// Writes first, first + 1, ... to at least `count` places, and to at most kBatch more.
inline void WriteRun(uint16_t first, uint32_t count, uint16_t* out) {
  Batch run = Batch{0, 1, 2, 3, 4, 5, 6, 7} + first;
  std::memcpy(out, &run, sizeof(run));
  for (uint32_t done = kBatch; done < count; done += kBatch) [[unlikely]] {
    run += static_cast<uint16_t>(kBatch);
    std::memcpy(out + done, &run, sizeof(run));
  }
}

}  // namespace

ShortestPaths::ShortestPaths(const Graph& graph, bool reversed)
    : vertices_(graph.vertices),
      distance_(graph.vertices, kFar),
      frontier_(graph.vertices + 1),
      flows_(graph.vertices) {
  for (size_t index = 0; index < graph.edges.size(); ++index) {
    const auto edge = static_cast<uint16_t>(index);
    const auto from = static_cast<uint16_t>(graph.edges[edge].from);
    const auto to = static_cast<uint16_t>(graph.edges[edge].to);
    if (from == to) continue;
    if (!graph.directed || !reversed) arcs_.push_back({from, to, edge});
    if (!graph.directed || reversed) arcs_.push_back({to, from, edge});
  }
  std::ranges::stable_sort(arcs_, {}, &Arc::from);
  for (size_t arc = arcs_.size(); arc-- > 0;) {
    Vertex& tail = vertices_[arcs_[arc].from];
    tail.first = static_cast<uint16_t>(arc);
    ++tail.degree;
  }
  queue_.resize(arcs_.size() + kBatch);
  tight_.resize(arcs_.size() + 1);
}

void ShortestPaths::Remove(uint16_t edge, Edge ends) {
  for (const uint32_t end : {ends.from, ends.to}) {
    Vertex& vertex = vertices_[end];
    const std::span<Arc> arcs(arcs_.data() + vertex.first, vertex.degree);
    const auto found = std::ranges::find(arcs, edge, &Arc::edge);
    if (found != arcs.end()) *found = arcs[--vertex.degree];
  }
}

[[gnu::noinline]] std::span<const ShortestPaths::Arc> ShortestPaths::Search(uint16_t source) {
  const Vertex* const vertices = vertices_.data();
  const Arc* const arcs = arcs_.data();
  uint16_t* const distance = distance_.data();
  std::fill_n(distance, distance_.size(), kFar);

  Arc* tight = tight_.data();
  distance[source] = 0;
  source_ = source;
  uint16_t* const frontier = frontier_.data();
  uint16_t* const queue = queue_.data();
  uint16_t* found = frontier;
  *found++ = source;
  for (uint32_t level = 1; found != frontier; ++level) {
    uint16_t* last = queue;
    for (const uint16_t* vertex = frontier; vertex != found; ++vertex) {
      const Vertex tail = vertices[*vertex];
      WriteRun(tail.first, tail.degree, last);
      last += tail.degree;
    }
    found = frontier;
    for (const uint16_t* next = queue; next != last; ++next) {
      const uint16_t to = arcs[*next].to;
      const uint32_t before = distance[to];
      *tight = arcs[*next];
      tight += before >= level;
      distance[to] = static_cast<uint16_t>(std::min(before, level));
      *found = to;
      found += before == kFar;
    }
  }
  tight_count_ = tight - tight_.data();
  return {tight_.data(), tight_count_};
}

[[gnu::noinline]] void ShortestPaths::CountPaths() {
  Flow* const flows = flows_.data();
  flows[source_].paths = 1;
  for (const Arc& arc : std::span(tight_).first(tight_count_)) {
    flows[arc.to].paths += flows[arc.from].paths;
  }
}

[[gnu::noinline]] void ShortestPaths::Route(std::span<double> loads) {
  Flow* const flows = flows_.data();
  const std::span<const Arc> tight(tight_.data(), tight_count_);
  for (const Arc& arc : std::views::reverse(tight)) {
    const double onward = flows[arc.to].per_path;
    loads[arc.edge] += flows[arc.from].paths * onward;
    flows[arc.from].per_path += onward;
  }
  for (const Arc& arc : tight) flows[arc.to] = {};
  flows[source_] = {};
}

}  // namespace credence::graph
