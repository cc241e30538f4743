// Gathering a crawl and its lists of hosts. A collector's handle never leaves the worker. Hosts
// cross to the platform's URL parser and back as lines of UTF-8.
#pragma once

#include "core/crawl/collect/collector.h"
#include "core/jobs/tables/views.h"

namespace credence::jobs {

using CollectorHandle = Handle<crawl::CrawlCollector>;
using CrawlHandle = Handle<const crawl::Crawl>;

// The columns that hold a link's two ends; guessed by default.
struct LinkEnds {
  std::optional<std::string> from;
  std::optional<std::string> to;
};

struct SkippedRecord {
  crawl::Skip skip;
  std::string name;  // What a message calls the record.
};

struct Crawl {
  CrawlHandle handle;
  size_t hosts;
  size_t crawled_hosts;   // The hosts whose links out are known.
  size_t domains;         // Registrable domains.
  size_t links;           // Distinct, and between different hosts.
  size_t nofollow_links;  // As listed, whether they were kept or not.
  size_t pages;
  Values settings;
  std::vector<crawl::SkippedRecords> skipped;
  Warnings warnings;
};

Step<CollectorHandle> OpenCollector(const Values& set);

// `ends` comes with the first rows of each list.
Step<void> AddLinks(const CollectorHandle& collector, const TableHandle& rows,
                    const std::optional<LinkEnds>& ends, const Context& context);

// `words` has a line for each page, in place of its own.
Step<void> AddPages(const CollectorHandle& collector, std::vector<crawl::PageText> pages,
                    Bytes words, const std::vector<SkippedRecord>& skipped, const Context& context);

// In pieces, so that no string grows long in JavaScript. They come back as `hosts`, in which a line
// is "name domain".
Step<std::vector<Packed<char>>> SpellCollected(const CollectorHandle& collector);
Step<std::vector<Packed<char>>> SpellListed(const TableHandle& rows);

Step<Crawl> FinishCrawl(const CollectorHandle& collector, const std::vector<Bytes>& hosts,
                        const Context& context);
Step<Table> FinishHostList(const TableHandle& rows, const std::vector<Bytes>& hosts);

Step<crawl::ListKind> JudgeList(const TableHandle& rows);

}  // namespace credence::jobs
