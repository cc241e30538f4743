#include "core/crawl/rank/leads.h"

#include <algorithm>
#include <cmath>
#include <functional>
#include <utility>

#include "core/graph/dense_groups.h"

namespace credence::crawl {
namespace {

std::string ListMembers(const Crawl& crawl, std::span<const uint32_t> members) {
  constexpr size_t kListed = 12;
  std::string list;
  for (const uint32_t host : members.first(std::min(members.size(), kListed))) {
    list.append(list.empty() ? "" : " ").append(crawl.hosts->levels[host]);
  }
  return members.size() > kListed ? list + " ..." : list;
}

size_t CountDomains(const Crawl& crawl, std::vector<uint32_t> members) {
  for (uint32_t& member : members) member = crawl.domains->codes[member];
  std::ranges::sort(members);
  return members.size() - std::ranges::unique(members).size();
}

// The chance that the walk leaves the host and is back after two links.
double ChanceOfReturn(const Crawl& crawl, uint32_t host) {
  const graph::Adjacency& out = crawl.graph.out;
  double chance = 0;
  for (const uint32_t target : out[host]) {
    if (std::ranges::binary_search(out[target], host)) chance += 1.0 / out.Degree(target);
  }
  return chance * std::pow(crawl.options.damping, 2) / std::max(1u, out.Degree(host));
}

}  // namespace

table::Table ReciprocalGroups(const HostFeatures& features, const Context& context) {
  const Crawl& crawl = *features.crawl;
  const std::vector<double>& pagerank = features.Values("pagerank");
  const graph::Adjacency mutual = graph::MutualLinks(crawl.graph, context.Part(0.5));
  std::vector<uint32_t> leaders;
  std::vector<double> hosts, domains, density;
  table::Column members = table::TextColumn("members", {}, {});
  for (const graph::DenseGroup& group : graph::FindDenseGroups(mutual, context)) {
    leaders.push_back(
        std::ranges::max(group.members, {}, [&](uint32_t host) { return pagerank[host]; }));
    hosts.push_back(group.members.size());
    domains.push_back(CountDomains(crawl, group.members));
    density.push_back(group.density);
    members.codes.push_back(members.levels.Add(ListMembers(crawl, group.members)));
  }
  table::Table table = features.Take(leaders, {});
  table.Add(table::NumberColumn("hosts", std::move(hosts)));
  table.Add(table::NumberColumn("domains", std::move(domains)));
  table.Add(table::NumberColumn("density", std::move(density)));
  table.Add(std::move(members));
  return table;
}

table::Table NearbyRanks(const HostFeatures& features) {
  constexpr double kHighRank = 2;
  constexpr double kMostOfIt = 0.6;
  constexpr double kHardlyMore = 1.25;
  constexpr double kSmallCorner = 0.1;
  const Crawl& crawl = *features.crawl;
  const std::vector<double>& rank = features.Values("pagerank_relative");
  const std::vector<double>& truncated = features.Values("truncatedpagerank_2_over_pagerank");
  const std::vector<double>& near = features.Values("neighbors_2");
  const std::vector<double>& all = features.Values("neighbors_4");
  const double damping = crawl.options.damping;
  const auto near_share = [&](uint32_t host) {
    // Truncation scales the paths that it keeps by 1 / damping^3.
    const double short_paths = 1 - std::pow(damping, 3) * truncated[host];
    // Each may go on with any number of round trips. The host's own first one is a short path too.
    const double returns = ChanceOfReturn(crawl, host);
    return std::min(1.0, (short_paths - returns * (1 - damping) / rank[host]) / (1 - returns));
  };

  std::vector<uint32_t> hosts;
  for (uint32_t host = 0; host < crawl.Hosts(); ++host) {
    if (rank[host] < kHighRank) continue;
    const bool is_enclosed =
        all[host] <= std::min(kHardlyMore * near[host], kSmallCorner * crawl.Hosts());
    if (is_enclosed || near_share(host) >= kMostOfIt) hosts.push_back(host);
  }
  std::ranges::stable_sort(hosts, std::greater(), [&](uint32_t host) { return rank[host]; });
  std::vector<double> shares(hosts.size());
  std::ranges::transform(hosts, shares.begin(), near_share);
  table::Table table = features.Take(hosts, {"pagerank_relative", "neighbors_2", "neighbors_4"});
  table.Add(table::NumberColumn("near_share", std::move(shares)));
  return table;
}

}  // namespace credence::crawl
