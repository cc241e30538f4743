// What to do with a model's scores: read the hosts from the top, and label the doubtful ones.
#pragma once

#include <cstddef>
#include <cstdint>
#include <span>
#include <vector>

#include "core/crawl/features/features.h"

namespace credence::crawl {

struct Ranking {
  std::vector<uint32_t> hosts;  // Those with no label that are no seeds, the highest score first.
  size_t flagged = 0;           // How many of them reach the threshold.

  // A few of them whose odds are nearest the threshold's (uncertainty sampling: Lewis and Gale,
  // 1994). No two share a domain, as the second would teach little.
  std::vector<uint32_t> doubtful;
};

// `scores` are probabilities, and there is one, and a row of `labels`, for each host.
Ranking RankHosts(const HostFeatures& features, const table::Column& labels,
                  std::span<const double> scores, double threshold);

}  // namespace credence::crawl
