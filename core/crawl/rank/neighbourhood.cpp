#include "core/crawl/rank/neighbourhood.h"

#include <algorithm>
#include <iterator>

namespace credence::crawl {
namespace {

std::vector<uint32_t> NeighboursOf(const graph::LinkGraph& graph, uint32_t host) {
  std::vector<uint32_t> all;
  std::ranges::set_union(graph.in[host], graph.out[host], std::back_inserter(all));
  return all;
}

// Those that add the fewest go first.
void AddSecondRing(const graph::LinkGraph& graph, size_t most, std::vector<uint32_t>& hosts) {
  std::vector<uint32_t> first(hosts.begin() + 1, hosts.end());
  const auto degree = [&](uint32_t host) {
    return std::max(graph.in.Degree(host), graph.out.Degree(host));
  };
  std::ranges::stable_sort(first, {}, degree);
  for (const uint32_t host : first) {
    if (degree(host) > most) break;
    std::vector<uint32_t> added = NeighboursOf(graph, host);
    std::erase_if(added, [&](uint32_t other) { return std::ranges::contains(hosts, other); });
    if (hosts.size() + added.size() > most + 1) break;
    hosts.append_range(added);
  }
}

}  // namespace

Neighbourhood FindNeighbourhood(const graph::LinkGraph& graph, uint32_t centre, size_t most) {
  const std::vector<uint32_t> all = NeighboursOf(graph, centre);
  Neighbourhood result = {.hosts = {centre}, .links = {}, .neighbours = all.size()};
  std::vector<uint32_t>& hosts = result.hosts;
  const uint64_t shown = std::min(most, all.size());
  for (uint64_t at = 0; at < shown; ++at) hosts.push_back(all[at * all.size() / shown]);
  AddSecondRing(graph, most, hosts);

  for (uint32_t from = 0; from < hosts.size(); ++from) {
    for (uint32_t to = 0; to < hosts.size(); ++to) {
      if (std::ranges::binary_search(graph.out[hosts[from]], hosts[to])) {
        result.links.push_back({from, to});
      }
    }
  }
  return result;
}

}  // namespace credence::crawl
