#include "core/graph/link_graph.h"

#include <algorithm>
#include <iterator>
#include <numeric>
#include <utility>

namespace credence::graph {
namespace {

// Fills rows whose lengths are known. They keep the order in which they are filled.
class RowFiller {
 public:
  explicit RowFiller(uint32_t vertices) { rows_.starts.assign(size_t{vertices} + 2, 0); }

  void Count(uint32_t row) { ++rows_.starts[row + 2]; }

  void EndCounting() {
    std::partial_sum(rows_.starts.begin(), rows_.starts.end(), rows_.starts.begin());
    rows_.neighbours.resize(rows_.starts.back());
    rows_.starts.pop_back();
  }

  void Put(uint32_t row, uint32_t neighbour) {
    rows_.neighbours[rows_.starts[row + 1]++] = neighbour;
  }

  Adjacency Take() { return std::move(rows_); }

 private:
  Adjacency rows_;
};

[[gnu::noinline]] void CountSources(std::span<const Edge> edges, RowFiller& filler) {
  for (const auto [from, to] : edges) {
    if (from != to) filler.Count(from);
  }
}

[[gnu::noinline]] void PutTargets(std::span<const Edge> edges, RowFiller& filler) {
  for (const auto [from, to] : edges) {
    if (from != to) filler.Put(from, to);
  }
}

[[gnu::noinline]] void CountReversed(const Adjacency& rows, size_t begin, size_t end,
                                     RowFiller& filler) {
  for (size_t at = rows.starts[begin]; at < rows.starts[end]; ++at)
    filler.Count(rows.neighbours[at]);
}

[[gnu::noinline]] void PutReversed(const Adjacency& rows, size_t begin, size_t end,
                                   RowFiller& filler) {
  for (size_t row = begin; row < end; ++row) {
    for (const uint32_t neighbour : rows[row]) filler.Put(neighbour, static_cast<uint32_t>(row));
  }
}

// Its rows are ascending, whatever the order of the given ones.
Adjacency Reverse(const Adjacency& rows, const Context& context) {
  RowFiller filler(rows.size());
  ForEachTile(context.Part(0.3), rows.size(),
              [&](size_t begin, size_t end) { CountReversed(rows, begin, end, filler); });
  filler.EndCounting();
  ForEachTile(context, rows.size(),
              [&](size_t begin, size_t end) { PutReversed(rows, begin, end, filler); });
  return filler.Take();
}

void RemoveRepeats(Adjacency& sorted) {
  uint32_t* const first = sorted.neighbours.data();
  uint32_t* kept = first;
  for (uint32_t row = 0, start = 0; row < sorted.size(); ++row) {
    const uint32_t end = sorted.starts[row + 1];
    for (uint32_t at = start, last = UINT32_MAX; at < end; last = first[at++]) {
      if (first[at] != last) *kept++ = first[at];
    }
    start = end;
    sorted.starts[row + 1] = static_cast<uint32_t>(kept - first);
  }
  sorted.neighbours.resize(kept - first);
  sorted.neighbours.shrink_to_fit();
}

Adjacency GroupBySource(uint32_t vertices, std::span<const Edge> edges, const Context& context) {
  RowFiller filler(vertices);
  ForEachTile(context.Part(0.3), edges.size(), [&](size_t begin, size_t end) {
    CountSources(edges.subspan(begin, end - begin), filler);
  });
  filler.EndCounting();
  ForEachTile(context, edges.size(), [&](size_t begin, size_t end) {
    PutTargets(edges.subspan(begin, end - begin), filler);
  });
  return filler.Take();
}

}  // namespace

void ForEachTile(const Context& context, size_t count,
                 const std::function<void(size_t, size_t)>& body) {
  for (size_t begin = 0; begin < count; begin += kVertexTile) {
    context.Report(static_cast<double>(begin) / static_cast<double>(count));
    body(begin, std::min(count, begin + kVertexTile));
  }
}

LinkGraph MakeLinkGraph(uint32_t vertices, std::span<const Edge> edges, const Context& context) {
  LinkGraph graph;
  graph.out = GroupBySource(vertices, edges, context.Part(0.3));
  graph.in = Reverse(graph.out, context.Part(0.35));
  graph.out = {};
  RemoveRepeats(graph.in);
  graph.out = Reverse(graph.in, context);
  return graph;
}

Adjacency MutualLinks(const LinkGraph& graph, const Context& context) {
  Adjacency mutual;
  ForEachTile(context, graph.Vertices(), [&](size_t begin, size_t end) {
    for (size_t vertex = begin; vertex < end; ++vertex) {
      std::ranges::set_intersection(graph.out[vertex], graph.in[vertex],
                                    std::back_inserter(mutual.neighbours));
      mutual.starts.push_back(static_cast<uint32_t>(mutual.neighbours.size()));
    }
  });
  return mutual;
}

}  // namespace credence::graph
