#include "core/crawl/rank/ranking.h"

#include <algorithm>
#include <cmath>

#include "core/numeric/logistic.h"
#include "core/numeric/quantile.h"

namespace credence::crawl {
namespace {

template <typename Key>
std::vector<uint32_t> SortedBy(const std::vector<uint32_t>& hosts, Key key) {
  std::vector<double> keys(hosts.size());
  std::ranges::transform(hosts, keys.begin(), key);
  std::vector<uint32_t> order = numeric::SortedOrder(keys);
  for (uint32_t& at : order) at = hosts[at];
  return order;
}

}  // namespace

Ranking RankHosts(const HostFeatures& features, const table::Column& labels,
                  std::span<const double> scores, double threshold) {
  constexpr size_t kOffered = 8;
  std::vector<uint32_t> open;
  Ranking ranking;
  for (uint32_t host = 0; host < scores.size(); ++host) {
    if (!labels.IsMissing(host) || features.IsSeed(host)) continue;
    open.push_back(host);
    ranking.flagged += scores[host] >= threshold ? 1 : 0;
  }
  ranking.hosts = SortedBy(open, [&](uint32_t host) { return -scores[host]; });

  const table::Column& domains = *features.crawl->domains;
  std::vector<bool> is_offered(domains.levels.size());
  const auto sureness = [&](uint32_t host) {
    return std::abs(numeric::Logit(scores[host]) - numeric::Logit(threshold));
  };
  for (const uint32_t host : SortedBy(open, sureness)) {
    if (is_offered[domains.codes[host]]) continue;
    is_offered[domains.codes[host]] = true;
    ranking.doubtful.push_back(host);
    if (ranking.doubtful.size() == kOffered) break;
  }
  return ranking;
}

}  // namespace credence::crawl
