// Gathering a crawl from lists of links and from pages, a batch at a time.
#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>
#include <span>
#include <vector>

#include "core/base/context.h"
#include "core/crawl/collect/columns.h"
#include "core/crawl/collect/hosts.h"
#include "core/crawl/crawl.h"
#include "core/graph/graph.h"

namespace credence::crawl {

inline constexpr size_t kMaxLinks = 60'000'000;  // As listed, those within a host included.
inline constexpr size_t kMaxSpellings = 5'000'000;

// Until Finish, a host is known only by its spellings, such as "Example.com:443". Past the limits
// or the memory budget it throws Error(kTooLarge).
class CrawlCollector {
 public:
  explicit CrawlCollector(const CrawlOptions& options) : crawl_{.options = options} {}

  // The rows that follow are those of another list.
  void StartList(LinkHeadings headings);

  // `rows` are text, and were read with no header. See FindLinkColumns.
  void AddLinks(const table::Table& rows, const Context& context);

  void AddPages(std::span<const PageText> pages, const Context& context);

  // For what the adapters could not read.
  Skipped& SkippedRecords() { return crawl_.skipped; }

  [[nodiscard]] const Dictionary& Spellings() const { return spellings_; }

  // `parsed` has an entry for each spelling. Throws Error(kBadInput) if there is no host at all.
  Crawl Finish(std::vector<ParsedHost> parsed, const Context& context) &&;

 private:
  std::vector<uint32_t> SpellLevels(const table::Column& column);
  void AddLink(graph::Edge link, bool is_nofollow);
  void MakeRoom(size_t links, const Context& context);
  void KeepSound(std::vector<graph::Edge>& links, std::span<const ParsedHost> parsed,
                 std::vector<bool>& in_use);
  void SettlePages(const Hosts& hosts);
  void BuildGraph(const Hosts& hosts, const Context& context);

  Crawl crawl_;
  LinkHeadings headings_;
  std::optional<LinkColumns> columns_;
  Dictionary spellings_;
  Dictionary paths_;
  std::vector<graph::Edge> links_;    // Between spellings.
  std::vector<graph::Edge> dropped_;  // Nofollow links that do not count, but whose ends are hosts.
};

}  // namespace credence::crawl
