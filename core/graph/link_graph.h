// A large directed graph, stored so that both ends of its edges can be walked.
#pragma once

#include <cstddef>
#include <cstdint>
#include <functional>
#include <span>
#include <vector>

#include "core/base/context.h"
#include "core/graph/graph.h"

namespace credence::graph {

// Hot loops over vertices take this many at a time.
inline constexpr size_t kVertexTile = 2048;

// Calls body(begin, end) for those tiles in order, on this thread, and reports progress.
void ForEachTile(const Context& context, size_t count,
                 const std::function<void(size_t begin, size_t end)>& body);

// Compressed rows: each vertex's neighbours, ascending and distinct.
struct Adjacency {
  std::vector<uint32_t> starts = {0};  // One for each vertex, and one more.
  std::vector<uint32_t> neighbours;

  [[nodiscard]] uint32_t size() const { return static_cast<uint32_t>(starts.size() - 1); }
  [[nodiscard]] uint32_t Degree(size_t vertex) const { return starts[vertex + 1] - starts[vertex]; }
  [[nodiscard]] std::span<const uint32_t> operator[](size_t vertex) const {
    return {neighbours.data() + starts[vertex], Degree(vertex)};
  }
};

struct LinkGraph {
  Adjacency out;
  Adjacency in;

  [[nodiscard]] uint32_t Vertices() const { return out.size(); }
  [[nodiscard]] size_t Edges() const { return out.neighbours.size(); }
};

// Leaves out loops and repeats. O(vertices + edges).
LinkGraph MakeLinkGraph(uint32_t vertices, std::span<const Edge> edges, const Context& context);

// For each vertex, those that it links to and that link back. O(vertices + edges).
Adjacency MutualLinks(const LinkGraph& graph, const Context& context);

}  // namespace credence::graph
