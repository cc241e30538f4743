#include "core/graph/betweenness.h"

#include <algorithm>
#include <limits>
#include <ranges>
#include <utility>

#include "core/base/error.h"
#include "core/base/format.h"
#include "core/graph/shortest_paths.h"

namespace credence::graph {
namespace {

// The vertices on one side of an edge whose shortest paths to the other side cross it.
class Side {
 public:
  // `toward` leads from this side across the edge, and `away` is its reverse.
  Side(ShortestPaths& toward, ShortestPaths& away, const Graph& graph)
      : toward_(toward), away_(away), directed_(graph.directed), place_(graph.vertices, kOutside) {}

  // Finds the side of `edge` opposite to `far_end`, while the edge is still there.
  [[gnu::noinline]] void Find(uint16_t edge, uint16_t far_end) {
    for (const Member& member : members_) place_[member.vertex] = kOutside;
    members_.clear();
    arcs_.clear();
    for (const ShortestPaths::Arc& arc : away_.Search(far_end)) {
      const uint16_t parent = place_[arc.from];
      if (arc.edge != edge && parent == kOutside) continue;
      uint16_t& place = place_[arc.to];
      if (place == kOutside) {
        place = static_cast<uint16_t>(members_.size());
        members_.push_back(
            {.vertex = arc.to, .distance = away_.Distance(arc.to), .parent = parent});
      }
      members_[place].paths += arc.edge == edge ? 1 : members_[parent].paths;
      if (arc.edge != edge) arcs_.push_back({parent, place, arc.edge});
    }
    Fold();
  }

  [[nodiscard]] size_t Searches() const { return roots_.size(); }

  // Once the edge is gone, moves what crossed it on to the paths that are now the shortest. Each
  // pair of vertices sends `unit`.
  void Reroute(Side& other, double unit, std::span<double> loads, const Context& context) {
    for (const uint16_t root : roots_) {
      RerouteFrom(root, other, unit, loads);
      context.Poll();
    }
    Unload(loads);
    other.Unload(loads);
  }

 private:
  static constexpr uint16_t kOutside = UINT16_MAX;

  // Members with one way out form trees that drain into the others, the roots.
  struct Member {
    uint16_t vertex = 0;
    uint16_t distance = 0;  // To the far end of the edge.
    uint16_t parent = 0;
    uint16_t children = 0;     // In its tree.
    uint16_t size = 1;         // Of its subtree.
    uint16_t root = kOutside;  // Of its tree; a root is its own.
    uint16_t next = kOutside;  // Links a root to its tree, nearest first.
    double paths = 0;          // To the edge.
    double flow = 0;           // That it sent or took across the edge.
  };

  void Fold() {
    roots_.clear();
    for (auto place = static_cast<uint16_t>(members_.size()); place-- > 0;) {
      Member& member = members_[place];
      const size_t ways = toward_.ArcsFrom(member.vertex).size();
      if (place == 0 || ways > (directed_ ? 1U : 1U + member.children)) {
        roots_.push_back(member.root = place);
        continue;
      }
      ++members_[member.parent].children;
      members_[member.parent].size += member.size;
    }
    for (Member& member : members_) {
      if (member.root == kOutside) member.root = members_[member.parent].root;
    }
    for (auto place = static_cast<uint16_t>(members_.size()); place-- > 0;) {
      Member& member = members_[place];
      if (member.root != place) member.next = std::exchange(members_[member.root].next, place);
    }
  }

  [[gnu::noinline]] void RerouteFrom(uint16_t root, Side& other, double unit,
                                     std::span<double> loads) {
    Member& source = members_[root];
    toward_.Search(source.vertex);
    toward_.CountPaths();
    double lost = 0;
    double sent = 0;
    for (Member& target : other.members_) {
      const int before = source.distance + target.distance - 1;
      const int now = toward_.Distance(target.vertex);
      if (now < before) continue;
      // Those behind a vertex of the root's own tree reach it without passing the root.
      const uint16_t place = place_[target.vertex];
      const bool is_own = place != kOutside && members_[place].root == root;
      double flow = unit * (source.size - (is_own ? members_[place].size : 0));
      if (now == ShortestPaths::kFar) {
        lost += unit;
      } else {
        const double paths = toward_.Paths(target.vertex);
        const double crossing = source.paths * target.paths;
        if (now == before) flow *= crossing / (crossing + paths);
        toward_.Send(target.vertex, flow / paths);
      }
      target.flow += flow;
      sent += flow;
    }
    toward_.Route(loads);

    // Inside the tree only the flow to lost targets changes.
    source.flow = lost;
    for (uint16_t at = source.next; at != kOutside; at = members_[at].next) {
      Member& member = members_[at];
      const bool is_lost = other.place_[member.vertex] != kOutside &&
                           toward_.Distance(member.vertex) == ShortestPaths::kFar;
      member.flow = members_[member.parent].flow - (is_lost ? unit : 0);
      sent -= member.flow;
    }
    source.flow = sent;
  }

  // Takes each member's flow off its paths to the edge.
  [[gnu::noinline]] void Unload(std::span<double> loads) {
    for (Member& member : members_) member.flow /= member.paths;
    for (const ShortestPaths::Arc& arc : std::views::reverse(arcs_)) {
      const double per_path = members_[arc.to].flow;
      loads[arc.edge] -= members_[arc.from].paths * per_path;
      members_[arc.from].flow += per_path;
    }
  }

  ShortestPaths& toward_;
  ShortestPaths& away_;
  bool directed_;
  std::vector<Member> members_;           // Nearest first.
  std::vector<ShortestPaths::Arc> arcs_;  // Between places in members_, away from the edge.
  std::vector<uint16_t> roots_;
  std::vector<uint16_t> place_;  // Of each vertex in members_.
};

[[gnu::noinline]] void AddPathsFrom(uint16_t source, ShortestPaths& paths,
                                    std::span<double> loads) {
  const std::span<const ShortestPaths::Arc> arcs = paths.Search(source);
  paths.CountPaths();
  for (const ShortestPaths::Arc& arc : arcs) paths.Send(arc.to, 1 / paths.Paths(arc.to));
  paths.Route(loads);
}

// The first edge whose load is the highest, to within the rounding of many updates.
[[gnu::noinline]] uint16_t Busiest(std::span<const double> loads) {
  double highest = 0;
  for (const double load : loads) highest = load > highest ? load : highest;
  const double tie = highest - 1e-9 * highest - 1e-7;
  const auto first = std::ranges::find_if(loads, [tie](double load) { return load >= tie; });
  return static_cast<uint16_t>(first - loads.begin());
}

}  // namespace

std::vector<uint32_t> BetweennessOrder(const Graph& graph, const Context& context) {
  constexpr size_t kMaxEdges = ShortestPaths::kMaxEdges;
  if (graph.edges.size() > kMaxEdges || graph.vertices > 2 * kMaxEdges) {
    throw TooLarge(Format("Edge betweenness takes at most {} edges, and this graph has {}. Use "
                          "Louvain communities.",
                          kMaxEdges, graph.edges.size()),
                   "communities");
  }
  ShortestPaths forward(graph, false);
  ShortestPaths backward(graph, true);

  // Loads count ordered pairs, so an undirected path counts twice.
  constexpr double kGone = -std::numeric_limits<double>::infinity();
  const double both_ways = graph.directed ? 1 : 2;
  std::vector<double> loads;
  loads.reserve(graph.edges.size());
  for (const Edge& edge : graph.edges) loads.push_back(edge.from == edge.to ? kGone : 0);
  const auto count = static_cast<size_t>(std::ranges::count(loads, 0));
  for (uint32_t source = 0; source < graph.vertices; ++source) {
    AddPathsFrom(static_cast<uint16_t>(source), forward, loads);
    context.Poll();
  }

  Side tails(forward, backward, graph);
  Side heads(backward, forward, graph);
  std::vector<uint32_t> order;
  while (order.size() < count) {
    const uint16_t edge = Busiest(loads);
    const Edge ends = graph.edges[edge];
    tails.Find(edge, static_cast<uint16_t>(ends.to));
    heads.Find(edge, static_cast<uint16_t>(ends.from));
    forward.Remove(edge, ends);
    backward.Remove(edge, ends);
    if (tails.Searches() <= heads.Searches()) {
      tails.Reroute(heads, both_ways, loads, context);
    } else {
      heads.Reroute(tails, both_ways, loads, context);
    }
    loads[edge] = kGone;
    order.push_back(edge);
    if (order.size() % 16 != 0) continue;  // A report can cost more than a removal.
    // The early removals, in a graph that is still whole, take most of the time.
    const double left = 1 - static_cast<double>(order.size()) / static_cast<double>(count);
    context.Report(1 - left * left * left);
  }
  return order;
}

}  // namespace credence::graph
