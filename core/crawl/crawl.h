// A crawl, reduced to its hosts, the links between them and the measures of their pages.
#pragma once

#include <cstddef>
#include <cstdint>
#include <memory>
#include <optional>
#include <string_view>
#include <vector>

#include "core/base/dictionary.h"
#include "core/base/warning.h"
#include "core/crawl/collect/skipped.h"
#include "core/crawl/features/page.h"
#include "core/crawl/settings.h"
#include "core/graph/link_graph.h"
#include "core/table/table.h"

namespace credence::crawl {

struct Crawl {
  CrawlOptions options;

  // A row for each host, in order of name, so that the order of the input changes nothing. A host's
  // code is its row, and its vertex.
  std::shared_ptr<const table::Column> hosts = {};
  std::shared_ptr<const table::Column> domains = {};  // Registrable domains.
  graph::LinkGraph graph = {};
  std::vector<bool> is_crawled = {};  // Whether a host's links out are known.

  std::vector<Page> pages = {};  // In order of host.
  Dictionary vocabulary = {};

  size_t nofollow_links = 0;  // As listed, whether they were kept or not.
  Skipped skipped = {};
  Warnings warnings = {};

  [[nodiscard]] uint32_t Hosts() const { return graph.Vertices(); }

  // The host with this normalised name or, where those are merged, its twin with or without "www.".
  [[nodiscard]] std::optional<uint32_t> Find(std::string_view name) const;
};

}  // namespace credence::crawl
