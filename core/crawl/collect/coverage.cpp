#include "core/crawl/collect/coverage.h"

#include <algorithm>
#include <vector>

#include "core/crawl/wording.h"

namespace credence::crawl {
namespace {

// The domain that holds this end of nearly all links, if one does. Many hosts that all share one
// domain, as on an intranet, are a graph of their own.
std::optional<std::string_view> OnlySite(const Crawl& crawl, const graph::Adjacency& ends) {
  constexpr double kNearlyAll = 0.95;
  constexpr uint32_t kFewHosts = 10;
  const table::Column& domains = *crawl.domains;
  if (domains.levels.size() == 1 && crawl.Hosts() > kFewHosts) return std::nullopt;
  std::vector<size_t> links(domains.levels.size());
  for (size_t host = 0; host < crawl.Hosts(); ++host)
    links[domains.codes[host]] += ends.Degree(host);
  const auto most = std::ranges::max_element(links);
  if (*most < kNearlyAll * crawl.graph.Edges()) return std::nullopt;
  return domains.levels[static_cast<uint32_t>(most - links.begin())];
}

}  // namespace

std::optional<Warning> JudgeCoverage(const Crawl& crawl) {
  if (crawl.graph.Edges() == 0) return wording::NoLinks(crawl.Hosts());
  if (const auto site = OnlySite(crawl, crawl.graph.out)) return wording::OneSite(*site, true);
  if (const auto site = OnlySite(crawl, crawl.graph.in)) return wording::OneSite(*site, false);
  return std::nullopt;
}

}  // namespace credence::crawl
