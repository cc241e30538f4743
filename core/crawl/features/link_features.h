// The link features of WEBSPAM-UK2007 (Becchetti, Castillo, Donato, Baeza-Yates and Leonardi,
// 2008). Theirs describe two pages of each host in the graph of pages, and end in _hp and _mp.
// These describe the host in the graph of hosts, and have no ending.
#pragma once

#include <cstdint>
#include <string>
#include <vector>

#include "core/base/context.h"
#include "core/base/random.h"
#include "core/crawl/crawl.h"

namespace credence::crawl {

// Ascending hosts, none in both lists.
struct Seeds {
  std::vector<uint32_t> trusted = {};
  std::vector<uint32_t> spam = {};
};

struct LinkFeatures {
  // What needs a host's links out is missing if it was not crawled, and a mean over no links is
  // missing. Ranks for which there are no seeds are left out.
  std::vector<table::Column> columns;

  // The ranks that shrink as a graph grows. Each has a twin, `_relative`, whose mean is always 1.
  std::vector<std::string> size_bound;

  double supporter_error = 0;  // The relative standard error of supporters beyond one link.
  double pagerank_seconds = 0;
};

// Labels have no way in here, so no feature can leak them.
LinkFeatures ComputeLinkFeatures(const Crawl& crawl, const Seeds& seeds, Random random,
                                 const Context& context);

}  // namespace credence::crawl
