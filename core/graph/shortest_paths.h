// The inner loop of edge betweenness: all shortest paths from one vertex (Brandes, 2001).
#pragma once

#include <cstdint>
#include <span>
#include <vector>

#include "core/graph/graph.h"

namespace credence::graph {

// One direction of a graph, from which edges can be removed. Indices have 16 bits, so that the
// whole of it stays in the fastest cache. The searches are flat loops over arcs: most words have
// one or two neighbours, and a loop for each vertex would be mispredicted at nearly every one.
class ShortestPaths {
 public:
  static constexpr size_t kMaxEdges = 30'000;
  static constexpr uint16_t kFar = UINT16_MAX;

  struct alignas(8) Arc {
    uint16_t from, to, edge;
  };

  // `graph` has at most kMaxEdges edges and twice as many vertices. Loops are left out.
  ShortestPaths(const Graph& graph, bool reversed);

  void Remove(uint16_t edge, Edge ends);

  [[nodiscard]] std::span<const Arc> ArcsFrom(uint16_t vertex) const {
    return {arcs_.data() + vertices_[vertex].first, vertices_[vertex].degree};
  }

  // Returns the arcs that lie on shortest paths from `source`, nearest first.
  std::span<const Arc> Search(uint16_t source);

  // From the last search's source. A vertex that it did not reach is at kFar.
  [[nodiscard]] uint16_t Distance(uint16_t vertex) const { return distance_[vertex]; }

  // Counts the last search's paths to each vertex. Route must follow.
  void CountPaths();
  [[nodiscard]] double Paths(uint16_t vertex) const { return flows_[vertex].paths; }

  // Has the next Route send `flow` along each path to a vertex that was reached.
  void Send(uint16_t vertex, double flow) { flows_[vertex].per_path = flow; }

  // Adds what crosses each edge to `loads`.
  void Route(std::span<double> loads);

 private:
  struct Flow {
    double paths = 0;
    double per_path = 0;
  };

  struct Vertex {
    uint16_t first = 0;
    uint16_t degree = 0;
  };

  std::vector<Vertex> vertices_;
  std::vector<Arc> arcs_;  // Grouped by their tails.

  std::vector<uint16_t> distance_;
  std::vector<uint16_t> queue_;  // Of arcs.
  std::vector<uint16_t> frontier_;
  uint16_t source_ = 0;
  std::vector<Arc> tight_;
  size_t tight_count_ = 0;
  std::vector<Flow> flows_;  // All 0 after Route.
};

}  // namespace credence::graph
