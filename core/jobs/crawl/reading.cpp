#include "core/jobs/crawl/reading.h"

#include "core/crawl/collect/host_list.h"

namespace credence::jobs {
namespace {

// Removes the text up to `end`, and that too.
std::string_view TakeUntil(char end, std::string_view& text) {
  const std::string_view taken = text.substr(0, text.find(end));
  text.remove_prefix(std::min(text.size(), taken.size() + 1));
  return taken;
}

// A spelling that cannot be a host crosses as an empty line.
std::vector<Packed<char>> PackLines(const auto& spellings) {
  constexpr size_t kPiece = 50'000;
  constexpr size_t kLongest = 1024;
  std::vector<Packed<char>> pieces;
  for (size_t at = 0; at < spellings.size(); ++at) {
    if (at % kPiece == 0) pieces.emplace_back();
    const std::string_view spelling = spellings[at];
    if (spelling.size() <= kLongest && !spelling.contains('\n'))
      pieces.back().append_range(spelling);
    pieces.back().push_back('\n');
  }
  return pieces;
}

std::vector<crawl::ParsedHost> UnpackHosts(const std::vector<Bytes>& pieces) {
  std::vector<crawl::ParsedHost> hosts;
  for (Bytes text : pieces) {
    while (!text.empty()) hosts.push_back({TakeUntil(' ', text), TakeUntil('\n', text)});
  }
  return hosts;
}

}  // namespace

CollectorHandle OpenCollector(const Values& set) {
  return Hold(crawl::CrawlCollector(
      crawl::CrawlOptions(Settings(crawl::CrawlParameters(), Preset::kDefault, set))));
}

void AddLinks(const CollectorHandle& collector, const TableHandle& rows,
              const std::optional<LinkEnds>& ends, const Context& context) {
  if (ends) collector->StartList({ends->from, ends->to});
  collector->AddLinks(*rows, context);
}

void AddPages(const CollectorHandle& collector, std::vector<crawl::PageText> pages, Bytes words,
              const std::vector<SkippedRecord>& skipped, const Context& context) {
  for (const auto& [kind, name] : skipped) collector->SkippedRecords().Add(kind, name);
  for (crawl::PageText& page : pages) page.words = TakeUntil('\n', words);
  collector->AddPages(pages, context);
}

std::vector<Packed<char>> SpellCollected(const CollectorHandle& collector) {
  return PackLines(collector->Spellings());
}

std::vector<Packed<char>> SpellListed(const TableHandle& rows) {
  return PackLines(crawl::SpellHostList(*rows));
}

Crawl FinishCrawl(const CollectorHandle& collector, const std::vector<Bytes>& hosts,
                  const Context& context) {
  const CrawlHandle it = Hold(std::move(*collector).Finish(UnpackHosts(hosts), context));
  return {.handle = it,
          .hosts = it->Hosts(),
          .crawled_hosts = static_cast<size_t>(std::ranges::count(it->is_crawled, true)),
          .domains = it->domains->levels.size(),
          .links = it->graph.Edges(),
          .nofollow_links = it->nofollow_links,
          .pages = it->pages.size(),
          .settings = it->options.values,
          .skipped = it->skipped.List(),
          .warnings = it->warnings};
}

Table FinishHostList(const TableHandle& rows, const std::vector<Bytes>& hosts) {
  return Publish(MakeHostList(*rows, UnpackHosts(hosts)));
}

crawl::ListKind JudgeList(const TableHandle& rows) { return crawl::JudgeList(*rows); }

}  // namespace credence::jobs
