// Crawls for tests, with a stand-in for the platform's URL parser.
#pragma once

#include <memory>
#include <string_view>
#include <utility>
#include <vector>

#include "core/crawl/collect/collector.h"
#include "core/crawl/collect/host_list.h"
#include "core/crawl/features/features.h"
#include "tests/core/support/tables.h"

namespace credence::crawl {

inline table::Table RowsOf(std::string_view text) {
  return TableOf(text, {.header = false, .text = true});
}

// A name with a space is no host, and a domain is the last two labels.
inline ParsedHost Parse(std::string_view name) {
  if (name.find(' ') != name.npos) return {};
  return {.name = name, .domain = name.substr(name.rfind('.', name.rfind('.') - 1) + 1)};
}

inline Crawl CrawlOf(std::string_view links, const Values& set = {},
                     const std::vector<PageText>& pages = {}) {
  CrawlCollector collector(CrawlOptions(Settings(CrawlParameters(), Preset::kDefault, set)));
  if (!links.empty()) collector.AddLinks(RowsOf(links), Harness());
  collector.AddPages(pages, Harness());
  const Dictionary spellings = collector.Spellings();
  std::vector<ParsedHost> parsed(spellings.size());
  for (uint32_t code = 0; code < spellings.size(); ++code) parsed[code] = Parse(spellings[code]);
  return std::move(collector).Finish(std::move(parsed), Harness());
}

inline table::Table ListOf(std::string_view text) {
  const table::Table rows = RowsOf(text);
  std::vector<ParsedHost> parsed;
  for (const std::string_view spelling : SpellHostList(rows)) parsed.push_back(Parse(spelling));
  return MakeHostList(rows, parsed);
}

inline HostFeatures FeaturesOf(Crawl crawl, const FeatureOptions& options = {}) {
  return ComputeFeatures(std::make_shared<Crawl>(std::move(crawl)), options, Random(1), Harness());
}

}  // namespace credence::crawl
