// Comparing two graphs by the Dice similarities of the vertices that they share (Castillo,
// Vilariño, Cervantes and Báez, 2015).
#pragma once

#include <cstdint>
#include <span>
#include <vector>

#include "core/base/context.h"
#include "core/graph/graph.h"

namespace credence::graph {

// Twice the common neighbours of two vertices over the sum of their neighbours. As under igraph's
// defaults, direction is ignored and each vertex is its own neighbour.
class DiceRows {
 public:
  // `chosen` lists distinct vertices.
  DiceRows(const Graph& graph, std::span<const uint32_t> chosen);

  // The similarity of chosen vertex `row` to each chosen vertex after it.
  [[nodiscard]] std::vector<double> After(uint32_t row) const;

 private:
  std::vector<std::vector<uint32_t>> neighbours_;  // Of each chosen vertex.
  std::vector<std::vector<uint32_t>> rows_near_;   // For each vertex, its chosen neighbours' rows.
};

// Both are 0 where the graphs share fewer than two vertices.
struct TriangleSimilarity {
  double cosine = 0;
  // 1 minus the root-mean-square difference. The paper says that its Euclidean distance lies from 0
  // to 1, which the plain distance does not: that mostly counts the shared vertices.
  double euclidean = 0;
};

// Compares the upper triangles of two Dice matrices, in which `in_a[i]` and `in_b[i]` are the same
// vertex. Time is quadratic in their number, and memory linear.
TriangleSimilarity CompareTriangles(const Graph& a, std::span<const uint32_t> in_a, const Graph& b,
                                    std::span<const uint32_t> in_b, const Context& context);

}  // namespace credence::graph
