
#include "core/base/indices.h"
#include "core/graph/communities.h"

namespace credence::graph {
namespace {

// A vertex of the graph, or at later levels a community of the level before.
struct Node {
  struct Link {
    uint32_t to;
    double arcs;  // In both directions.
  };
  std::vector<Link> links;
  double out = 0;
  double in = 0;
};

// Sums of arcs by community, which can be cleared in the time that it took to fill them.
class Tally {
 public:
  explicit Tally(size_t communities) : arcs_(communities) {}

  void Add(const Node& node, const std::vector<uint32_t>& labels) {
    for (const auto [to, arcs] : node.links) {
      if (arcs_[labels[to]] == 0) met_.push_back(labels[to]);
      arcs_[labels[to]] += arcs;
    }
  }
  void Clear() {
    for (const uint32_t community : met_) arcs_[community] = 0;
    met_.clear();
  }
  [[nodiscard]] const std::vector<uint32_t>& Met() const { return met_; }
  double operator[](uint32_t community) const { return arcs_[community]; }

 private:
  std::vector<double> arcs_;
  std::vector<uint32_t> met_;
};

// Moves nodes to the neighbouring community that gains most, until a sweep gains next to nothing.
std::vector<uint32_t> MoveNodes(const std::vector<Node>& nodes, double arcs, Random& random,
                                const Context& context) {
  std::vector<uint32_t> labels = Sequence(nodes.size());
  std::vector<double> out;
  std::vector<double> in;
  for (const Node& node : nodes) {
    out.push_back(node.out);
    in.push_back(node.in);
  }
  const std::vector<uint32_t> order = random.Sample(nodes.size(), nodes.size());
  Tally tally(nodes.size());
  for (double gained = arcs; gained > 1e-6 * arcs;) {
    gained = 0;
    for (const uint32_t index : order) {
      const Node& node = nodes[index];
      uint32_t& label = labels[index];
      out[label] -= node.out;
      in[label] -= node.in;
      tally.Add(node, labels);
      const auto gain = [&](uint32_t to) {
        return tally[to] - (node.out * in[to] + node.in * out[to]) / arcs;
      };
      const double staying = gain(label);
      for (const uint32_t community : tally.Met()) {
        if (gain(community) > gain(label)) label = community;
      }
      gained += gain(label) - staying;
      out[label] += node.out;
      in[label] += node.in;
      tally.Clear();
    }
    context.Poll();
  }
  return labels;
}

// One node for each community. Renumbers `labels` to match.
std::vector<Node> Aggregate(const std::vector<Node>& nodes, std::vector<uint32_t>& labels) {
  constexpr uint32_t kNew = UINT32_MAX;
  std::vector<uint32_t> numbers(nodes.size(), kNew);
  std::vector<std::vector<uint32_t>> members;
  for (uint32_t index = 0; index < nodes.size(); ++index) {
    uint32_t& number = numbers[labels[index]];
    if (number == kNew) {
      number = static_cast<uint32_t>(members.size());
      members.emplace_back();
    }
    members[number].push_back(index);
    labels[index] = number;
  }
  std::vector<Node> merged(members.size());
  Tally tally(members.size());
  for (uint32_t community = 0; community < members.size(); ++community) {
    for (const uint32_t index : members[community]) {
      tally.Add(nodes[index], labels);
      merged[community].out += nodes[index].out;
      merged[community].in += nodes[index].in;
    }
    for (const uint32_t other : tally.Met()) {
      if (other != community) merged[community].links.push_back({other, tally[other]});
    }
    tally.Clear();
  }
  return merged;
}

}  // namespace

Communities LouvainCommunities(const Graph& graph, Random random, const Context& context) {
  std::vector<Node> nodes(graph.vertices);
  double arcs = 0;
  const auto add_arc = [&](uint32_t from, uint32_t to) {
    ++arcs;
    ++nodes[from].out;
    ++nodes[to].in;
    if (from == to) return;
    nodes[from].links.push_back({to, 1});
    nodes[to].links.push_back({from, 1});
  };
  for (const auto [from, to] : graph.edges) {
    add_arc(from, to);
    if (!graph.directed) add_arc(to, from);
  }

  std::vector<uint32_t> of_vertex = Sequence(graph.vertices);
  for (size_t before = SIZE_MAX; nodes.size() < before;) {
    before = nodes.size();
    std::vector<uint32_t> labels = MoveNodes(nodes, arcs, random, context.Part(0.3));
    nodes = Aggregate(nodes, labels);
    for (uint32_t& label : of_vertex) label = labels[label];
  }
  return DescribeCommunities(graph, of_vertex);
}

}  // namespace credence::graph
