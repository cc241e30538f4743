#include "core/crawl/features/features.h"

#include <algorithm>
#include <utility>

#include "core/base/error.h"
#include "core/base/format.h"
#include "core/crawl/collect/host_list.h"
#include "core/crawl/features/content_features.h"
#include "core/table/view.h"

namespace credence::crawl {
namespace {

std::vector<uint32_t> FindSeeds(const Crawl& crawl, const table::Table* list, std::string_view what,
                                const std::string& option, Warnings& warnings) {
  if (list == nullptr) return {};
  if (list->Rows() == 0) throw BadInput(Format("The list of {} is empty.", what), option);
  std::vector<uint32_t> hosts = FindHosts(crawl, *list, what, warnings);
  std::erase(hosts, table::kMissingCode);
  if (hosts.empty())
    throw BadInput(warnings.back().message + " A rank needs one seed or more.", option);
  std::ranges::sort(hosts);
  hosts.erase(std::ranges::unique(hosts).begin(), hosts.end());
  return hosts;
}

Seeds FindSeeds(const Crawl& crawl, const FeatureOptions& options, Warnings& warnings) {
  Seeds seeds = {.trusted = FindSeeds(crawl, options.trusted, "trusted hosts", "trusted", warnings),
                 .spam = FindSeeds(crawl, options.spam, "spam seeds", "spamSeeds", warnings)};
  for (const uint32_t host : seeds.spam) {
    if (!std::ranges::binary_search(seeds.trusted, host)) continue;
    throw BadInput(Format("{} is both a trusted host and a spam seed. Remove it from one list.",
                          Quote(crawl.hosts->levels[host])));
  }
  return seeds;
}

}  // namespace

bool HostFeatures::IsSeed(uint32_t host) const {
  return std::ranges::binary_search(seeds.trusted, host) ||
         std::ranges::binary_search(seeds.spam, host);
}

const std::vector<double>& HostFeatures::Values(std::string_view feature) const {
  return table[table.Require(feature, "")].numbers;
}

void HostFeatures::RequireForModel(std::string_view feature) const {
  if (table.Find(feature)) return;
  const auto lack = [&](std::string_view remedy, const char* option) {
    return BadInput(Format("The model uses {}. {}", Quote(feature), remedy), option);
  };
  if (feature.starts_with("trustrank")) throw lack("Add a list of trusted hosts.", "trusted");
  if (feature.starts_with("antitrustrank")) throw lack("Add a list of spam seeds.", "spamSeeds");
  if (IsContentFeature(feature)) throw lack("Add the crawl's pages.", "pages");
  throw lack("That is no feature of a crawl's hosts: use a model trained on a crawl.", "model");
}

table::Table HostFeatures::Take(std::span<const uint32_t> hosts,
                                std::initializer_list<std::string_view> features) const {
  table::Table chosen;
  chosen.Add(crawl->hosts);
  for (const std::string_view name : features) chosen.Add(table.Share(table.Require(name, "")));
  return table::TakeRows(chosen, hosts);
}

HostFeatures ComputeFeatures(std::shared_ptr<const Crawl> shared, const FeatureOptions& options,
                             Random random, const Context& context) {
  const Crawl& crawl = *shared;
  const bool has_pages = !crawl.pages.empty();
  context.RequireMemory((has_pages ? 650.0 : 420.0) * crawl.Hosts(),
                        Format("Describing {} hosts", crawl.Hosts()), "Use a part of the crawl.");
  HostFeatures features;
  features.crawl = std::move(shared);
  features.seeds = FindSeeds(crawl, options, features.warnings);
  features.table.Add(crawl.hosts);
  if (crawl.options.domain_column) features.table.Add(crawl.domains);

  LinkFeatures links = ComputeLinkFeatures(crawl, features.seeds, random, context.Part(0.95));
  features.size_bound = std::move(links.size_bound);
  features.pagerank_seconds = links.pagerank_seconds;
  features.supporter_error = links.supporter_error;
  for (table::Column& column : links.columns) features.table.Add(std::move(column));
  if (!has_pages) return features;

  features.common_words = options.common_words ? *options.common_words : CommonestWords(crawl);
  for (table::Column& column : ContentFeatures(crawl, features.common_words, context)) {
    features.table.Add(std::move(column));
  }
  return features;
}

}  // namespace credence::crawl
