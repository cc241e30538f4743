// A crawl's table of features, and the leads that need no labels.
#pragma once

#include "core/crawl/features/features.h"
#include "core/jobs/crawl/reading.h"

namespace credence::jobs {

using HostFeaturesHandle = Handle<const crawl::HostFeatures>;

// Labels have no way in, so no feature can leak them.
struct FeatureOptions {
  TableHandle trusted = {};     // The seeds of TrustRank, as `readHosts` gives them.
  TableHandle spam_seeds = {};  // Those of its mirror.
  std::optional<std::vector<std::string>> common_words;  // By default the crawl's own commonest.
  uint32_t seed = 1;                                     // For the estimates of supporters.
};

struct HostFeatures {
  struct Seconds {
    double pagerank;
  };
  HostFeaturesHandle handle;
  Table table;     // `host`, then the features. What was not crawled is missing.
  size_t trusted;  // How many hosts of this seed list, and of the next, are in the crawl.
  size_t spam_seeds;
  // The relative standard error of supporters beyond one link: 0 where they are exact.
  double supporter_error;
  std::vector<std::string> common_words;
  Seconds seconds;
  Warnings warnings;
};

// Where to look first. Honest hosts show both patterns too.
struct Leads {
  // Hosts that link to each other: `host` (the foremost), `hosts`, `domains`, `density`, `members`.
  Table groups;
  // Hosts of high rank that owe it to very near ones: `host`, `pagerank_relative`, `neighbors_2`,
  // `neighbors_4` and `near_share`, the share of it that comes along two links or fewer.
  Table nearby;
};

// The result does not need the crawl or the lists to stay.
Job<HostFeatures> CrawlFeatures(const CrawlHandle& crawl, const FeatureOptions& options,
                                const Context& context);

// Suspects, where there are no labels to learn from.
Job<Leads> FindLeads(const HostFeaturesHandle& features, const Context& context);

}  // namespace credence::jobs
