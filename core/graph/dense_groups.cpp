#include "core/graph/dense_groups.h"

#include <algorithm>
#include <functional>

#include "core/base/indices.h"

namespace credence::graph {
namespace {

constexpr double kLeastShared = 0.25;
constexpr double kLeastDensity = 0.25;
constexpr size_t kFewestMembers = 4;

bool AreAlike(std::span<const uint32_t> few, std::span<const uint32_t> many) {
  constexpr size_t kSample = 32;
  if (few.size() > many.size()) std::swap(few, many);
  const double needed = kLeastShared * static_cast<double>(many.size());
  if (static_cast<double>(few.size()) < needed) return false;
  const size_t stride = (few.size() - 1) / kSample + 1;
  size_t shared = 0;
  for (size_t at = 0; at < few.size(); at += stride) {
    shared += std::ranges::binary_search(many, few[at]) ? stride : 0;
  }
  return static_cast<double>(shared) >= needed;
}

// For each vertex, the lowest of those that it is joined to.
std::vector<uint32_t> JoinAlike(const Adjacency& mutual, const Context& context) {
  std::vector<uint32_t> parent = Sequence(mutual.size());
  const auto root = [&](uint32_t vertex) {
    while (parent[vertex] != vertex) vertex = parent[vertex] = parent[parent[vertex]];
    return vertex;
  };
  ForEachTile(context, mutual.size(), [&](size_t begin, size_t end) {
    for (auto vertex = static_cast<uint32_t>(begin); vertex < end; ++vertex) {
      for (const uint32_t other : mutual[vertex]) {
        if (other > vertex) break;
        const auto [low, high] = std::minmax({root(vertex), root(other)});
        if (low != high && AreAlike(mutual[vertex], mutual[other])) parent[high] = low;
      }
    }
  });
  for (uint32_t& link : parent) link = parent[link];
  return parent;
}

}  // namespace

std::vector<DenseGroup> FindDenseGroups(const Adjacency& mutual, const Context& context) {
  const std::vector<uint32_t> roots = JoinAlike(mutual, context);
  std::vector<uint32_t> sizes(roots.size());
  std::vector<uint32_t> ends_within(roots.size());
  for (size_t vertex = 0; vertex < roots.size(); ++vertex) {
    const uint32_t root = roots[vertex];
    ++sizes[root];
    for (const uint32_t other : mutual[vertex]) ends_within[root] += roots[other] == root ? 1 : 0;
  }

  std::vector<DenseGroup> groups;
  std::vector<uint32_t> group_of_root(roots.size());
  for (uint32_t vertex = 0; vertex < roots.size(); ++vertex) {
    const uint32_t root = roots[vertex];
    if (sizes[root] < kFewestMembers) continue;
    const double density = ends_within[root] / (sizes[root] * (sizes[root] - 1.0));
    if (density < kLeastDensity) continue;
    if (vertex == root) {
      group_of_root[root] = static_cast<uint32_t>(groups.size());
      groups.push_back({.members = {}, .density = density});
    }
    groups[group_of_root[root]].members.push_back(vertex);
  }
  std::ranges::stable_sort(groups, std::greater(),
                           [&](const DenseGroup& group) { return ends_within[group.members[0]]; });
  return groups;
}

}  // namespace credence::graph
