#include "core/jobs/crawl/features.h"

#include "core/crawl/rank/leads.h"

namespace credence::jobs {

HostFeatures CrawlFeatures(const CrawlHandle& crawl, const FeatureOptions& options,
                           const Context& context) {
  const crawl::FeatureOptions given = {options.trusted.get(), options.spam_seeds.get(),
                                       options.common_words};
  const HostFeaturesHandle it = Hold(ComputeFeatures(crawl, given, Random(options.seed), context));
  return {.handle = it,
          .table = Publish(it->table),
          .trusted = it->seeds.trusted.size(),
          .spam_seeds = it->seeds.spam.size(),
          .supporter_error = it->supporter_error,
          .common_words = it->common_words,
          .seconds = {it->pagerank_seconds},
          .warnings = it->warnings};
}

Leads FindLeads(const HostFeaturesHandle& features, const Context& context) {
  return {Publish(ReciprocalGroups(*features, context)), Publish(NearbyRanks(*features))};
}

}  // namespace credence::jobs
