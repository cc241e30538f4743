#include "core/graph/communities.h"

#include <algorithm>
#include <numeric>
#include <ranges>

#include "core/base/indices.h"
#include "core/graph/betweenness.h"

namespace credence::graph {
namespace {

// An undirected edge counts as an arc each way, which makes the two modularities one formula. The
// sums are whole numbers, so that equal modularities compare as equal.
class Modularity {
 public:
  Modularity(const Graph& graph, const std::vector<uint32_t>& labels)
      : arcs_per_edge_(graph.directed ? 1 : 2),
        arcs_(arcs_per_edge_ * static_cast<int64_t>(graph.edges.size())),
        out_(graph.vertices),
        in_(graph.vertices) {
    for (const auto [from, to] : graph.edges) {
      ++out_[labels[from]];
      ++in_[labels[to]];
      if (!graph.directed) {
        ++out_[labels[to]];
        ++in_[labels[from]];
      }
      if (labels[from] == labels[to]) scaled_ += arcs_ * arcs_per_edge_;
    }
    scaled_ -= std::inner_product(out_.begin(), out_.end(), in_.begin(), int64_t{0});
  }

  // Merges community `b`, to which `edges` lead, into `a`.
  void Merge(uint32_t a, uint32_t b, int64_t edges) {
    scaled_ += arcs_ * arcs_per_edge_ * edges - out_[a] * in_[b] - out_[b] * in_[a];
    out_[a] += out_[b];
    in_[a] += in_[b];
  }

  [[nodiscard]] double Value() const {
    return arcs_ == 0 ? 0 : static_cast<double>(scaled_) / static_cast<double>(arcs_ * arcs_);
  }

 private:
  int64_t arcs_per_edge_;
  int64_t arcs_;
  int64_t scaled_ = 0;
  std::vector<int64_t> out_;
  std::vector<int64_t> in_;
};

}  // namespace

Communities DescribeCommunities(const Graph& graph, const std::vector<uint32_t>& labels) {
  std::vector<uint32_t> sizes(graph.vertices);
  std::vector<uint32_t> order;
  for (const uint32_t label : labels) {
    if (sizes[label]++ == 0) order.push_back(label);
  }
  std::ranges::stable_sort(order, std::greater(), [&](uint32_t label) { return sizes[label]; });

  Communities communities;
  std::vector<uint32_t> numbers(graph.vertices);
  for (const uint32_t label : order) {
    numbers[label] = static_cast<uint32_t>(communities.sizes.size());
    communities.sizes.push_back(sizes[label]);
  }
  for (const uint32_t label : labels) communities.of_vertex.push_back(numbers[label]);
  communities.modularity = Modularity(graph, labels).Value();
  return communities;
}

Communities EdgeBetweennessCommunities(const Graph& graph, const Context& context) {
  const std::vector<uint32_t> order = BetweennessOrder(graph, context);
  std::vector<uint32_t> labels = Sequence(graph.vertices);
  std::vector<std::vector<uint32_t>> members(graph.vertices);
  std::vector<std::vector<uint32_t>> neighbours(graph.vertices);
  for (const uint32_t vertex : labels) members[vertex] = {vertex};
  for (const auto [from, to] : graph.edges) {
    neighbours[from].push_back(to);
    neighbours[to].push_back(from);
  }

  // Putting the edges back, last first, meets the same divisions from finest to coarsest.
  Modularity modularity(graph, labels);
  double highest = modularity.Value();
  std::vector<uint32_t> best = labels;
  for (const uint32_t edge : std::views::reverse(order)) {
    uint32_t large = labels[graph.edges[edge].from];
    uint32_t small = labels[graph.edges[edge].to];
    if (large == small) continue;
    if (members[large].size() < members[small].size()) std::swap(large, small);
    int64_t between = 0;
    for (const uint32_t vertex : members[small]) {
      for (const uint32_t other : neighbours[vertex]) between += labels[other] == large;
    }
    for (const uint32_t vertex : members[small]) labels[vertex] = large;
    members[large].insert(members[large].end(), members[small].begin(), members[small].end());
    modularity.Merge(large, small, between);
    if (modularity.Value() > highest) {
      highest = modularity.Value();
      best = labels;
    }
  }
  return DescribeCommunities(graph, best);
}

}  // namespace credence::graph
