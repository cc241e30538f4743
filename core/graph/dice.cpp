#include "core/graph/dice.h"

#include <algorithm>
#include <cmath>

namespace credence::graph {

DiceRows::DiceRows(const Graph& graph, std::span<const uint32_t> chosen)
    : neighbours_(chosen.size()), rows_near_(graph.vertices) {
  constexpr uint32_t kNotChosen = UINT32_MAX;
  std::vector<uint32_t> row_of(graph.vertices, kNotChosen);
  for (uint32_t row = 0; row < chosen.size(); ++row) {
    row_of[chosen[row]] = row;
    neighbours_[row].push_back(chosen[row]);
  }
  for (const auto [from, to] : graph.edges) {
    if (row_of[from] != kNotChosen) neighbours_[row_of[from]].push_back(to);
    if (row_of[to] != kNotChosen) neighbours_[row_of[to]].push_back(from);
  }
  for (uint32_t row = 0; row < chosen.size(); ++row) {
    std::vector<uint32_t>& near = neighbours_[row];
    std::ranges::sort(near);
    near.erase(std::ranges::unique(near).begin(), near.end());
    for (const uint32_t vertex : near) rows_near_[vertex].push_back(row);
  }
}

std::vector<double> DiceRows::After(uint32_t row) const {
  std::vector<double> common(neighbours_.size() - row - 1);
  for (const uint32_t vertex : neighbours_[row]) {
    const std::vector<uint32_t>& rows = rows_near_[vertex];
    for (auto other = rows.rbegin(); *other > row; ++other) common[*other - row - 1] += 2;
  }
  for (size_t i = 0; i < common.size(); ++i) {
    common[i] /= static_cast<double>(neighbours_[row].size() + neighbours_[row + 1 + i].size());
  }
  return common;
}

TriangleSimilarity CompareTriangles(const Graph& a, std::span<const uint32_t> in_a, const Graph& b,
                                    std::span<const uint32_t> in_b, const Context& context) {
  const size_t shared = in_a.size();
  if (shared < 2) return {};
  struct Sums {
    double aa = 0, ab = 0, bb = 0;
  };
  const DiceRows dice_a(a, in_a);
  const DiceRows dice_b(b, in_b);
  std::vector<Sums> rows(shared);
  ParallelFor(context, shared, 128, [&](size_t begin, size_t end) {
    for (auto row = static_cast<uint32_t>(begin); row < end; ++row) {
      const std::vector<double> x = dice_a.After(row);
      const std::vector<double> y = dice_b.After(row);
      for (size_t i = 0; i < x.size(); ++i) {
        rows[row].aa += x[i] * x[i];
        rows[row].ab += x[i] * y[i];
        rows[row].bb += y[i] * y[i];
      }
    }
  });
  Sums all;
  for (const Sums& row : rows) all = {all.aa + row.aa, all.ab + row.ab, all.bb + row.bb};
  const double pairs = static_cast<double>(shared) * static_cast<double>(shared - 1) / 2;
  return {.cosine = all.ab > 0 ? all.ab / std::sqrt(all.aa * all.bb) : 0,
          .euclidean = 1 - std::sqrt(std::max(0.0, all.aa + all.bb - 2 * all.ab) / pairs)};
}

}  // namespace credence::graph
