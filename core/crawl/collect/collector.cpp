#include "core/crawl/collect/collector.h"

#include <algorithm>
#include <array>
#include <ranges>
#include <utility>

#include "core/base/error.h"
#include "core/base/format.h"
#include "core/crawl/collect/address.h"
#include "core/crawl/collect/coverage.h"

namespace credence::crawl {
namespace {

// What an end of a link can be besides a spelling.
constexpr uint32_t kNoAddress = table::kMissingCode;
constexpr uint32_t kSameHost = kNoAddress - 1;
constexpr uint32_t kNotWeb = kNoAddress - 2;

// Looking the hosts up is what takes the time, and is faster for a few hundred at once.
constexpr uint32_t kLookups = 256;

[[gnu::noinline]] void AddSpellings(const Dictionary& addresses, uint32_t begin,
                                    Dictionary& spellings, std::vector<uint32_t>& found) {
  std::array<std::string_view, kLookups> hosts;
  std::array<uint32_t, kLookups> levels;
  std::array<uint32_t, kLookups> codes;
  size_t count = 0;
  for (uint32_t level = begin; level < std::min(begin + kLookups, addresses.size()); ++level) {
    const auto [kind, authority] = SplitAddress(addresses[level]);
    if (kind != AddressKind::kHost) {
      found[level] = kind == AddressKind::kRelative ? kSameHost : kNotWeb;
    } else if (!authority.empty()) {
      hosts[count] = authority;
      levels[count++] = level;
    }
  }
  spellings.AddAll(std::span(hosts).first(count), std::span(codes).first(count));
  for (size_t at = 0; at < count; ++at) found[levels[at]] = codes[at];
}

std::vector<bool> MarkedRows(const table::Table& rows, std::span<const LinkMark> marks) {
  std::vector<bool> marked(rows.Rows());
  for (const auto [index, holds] : marks) {
    const table::Column& column = rows[index];
    std::vector<bool> levels;
    while (levels.size() < column.levels.size())
      levels.push_back(holds(column.levels[levels.size()]));
    for (size_t row = 0; row < rows.Rows(); ++row) {
      if (!column.IsMissing(row) && levels[column.codes[row]]) marked[row] = true;
    }
  }
  return marked;
}

[[gnu::noinline]] std::vector<uint32_t> CodeWords(std::string_view words, Dictionary& vocabulary) {
  std::vector<uint32_t> codes;
  for (const auto word : std::views::split(words, ' ')) {
    codes.push_back(vocabulary.Add({word.begin(), word.end()}));
  }
  return codes;
}

}  // namespace

void CrawlCollector::StartList(LinkHeadings headings) {
  headings_ = std::move(headings);
  columns_.reset();
}

std::vector<uint32_t> CrawlCollector::SpellLevels(const table::Column& column) {
  std::vector<uint32_t> found(column.levels.size(), kNoAddress);
  for (uint32_t level = 0; level < found.size(); level += kLookups) {
    AddSpellings(column.levels, level, spellings_, found);
  }
  return found;
}

void CrawlCollector::MakeRoom(size_t links, const Context& context) {
  if (links_.size() + dropped_.size() + links > kMaxLinks || spellings_.size() > kMaxSpellings) {
    throw TooLarge(
        Format("A crawl may have {} links and {} hosts at most. List each pair of hosts "
               "once, or use a part of it.",
               kMaxLinks, kMaxSpellings));
  }
  if (links_.size() + links <= links_.capacity()) return;
  const size_t room = std::min(2 * (links_.size() + links), kMaxLinks);
  context.RequireMemory(1.0 * sizeof(graph::Edge) * room, "The list of links",
                        "Use a part of the crawl.");
  links_.reserve(room);
}

void CrawlCollector::AddLink(graph::Edge link, bool is_nofollow) {
  crawl_.nofollow_links += is_nofollow ? 1 : 0;
  (is_nofollow && crawl_.options.drop_nofollow ? dropped_ : links_).push_back(link);
}

void CrawlCollector::AddLinks(const table::Table& rows, const Context& context) {
  if (!columns_) columns_ = FindLinkColumns(rows, headings_);
  LinkColumns& columns = *columns_;
  const table::Column& sources = rows[columns.source];
  const table::Column& targets = rows[columns.target];
  const std::vector<uint32_t> source_of = SpellLevels(sources);
  const std::vector<uint32_t> target_of = SpellLevels(targets);
  const std::vector<bool> is_nofollow = MarkedRows(rows, columns.nofollow);
  const std::vector<bool> is_resource = MarkedRows(rows, columns.resource);
  MakeRoom(rows.Rows(), context);

  // Files that were joined end to end repeat their header.
  const std::optional<uint32_t> heading = sources.levels.Find(columns.source_heading);
  for (size_t row = std::exchange(columns.first_row, 0); row < rows.Rows(); ++row) {
    if (sources.codes[row] == heading) continue;
    const uint32_t from = sources.IsMissing(row) ? kNoAddress : source_of[sources.codes[row]];
    const uint32_t to = targets.IsMissing(row) ? kNoAddress : target_of[targets.codes[row]];
    if (from >= kNotWeb || to == kNoAddress) {
      crawl_.skipped.Add(Skip::kMalformedLink,
                         Format("{} -> {}", CellText(sources, row), CellText(targets, row)));
    } else if (to == kNotWeb || is_resource[row]) {
      crawl_.skipped.Add(Skip::kOtherLink);
    } else {
      AddLink({from, to == kSameHost ? from : to}, is_nofollow[row]);
    }
  }
}

void CrawlCollector::AddPages(std::span<const PageText> pages, const Context& context) {
  // Adding a batch must leave room for the hosts' features.
  constexpr double kReserve = 3e8;
  context.RequireMemory(kReserve + 2.0 * crawl_.vocabulary.Bytes(),
                        Format("Reading on after {} pages", crawl_.pages.size()),
                        "Use fewer pages from each host.");
  const size_t first = crawl_.pages.size();
  std::vector<std::vector<uint32_t>> words;
  for (const PageText& page : pages) {
    const uint32_t host = spellings_.Add(page.host);
    MakeRoom(page.links.size() + page.nofollow_links.size(), context);
    for (const std::string& link : page.links) AddLink({host, spellings_.Add(link)}, false);
    for (const std::string& link : page.nofollow_links) AddLink({host, spellings_.Add(link)}, true);
    crawl_.pages.push_back(
        {.host = host, .path = paths_.Add(page.path), .is_home = IsHomePath(page.path)});
    words.push_back(CodeWords(page.words, crawl_.vocabulary));
  }
  ParallelFor(context, pages.size(), 1, [&](size_t page, size_t /*end*/) {
    MeasurePage(pages[page], words[page], crawl_.pages[first + page]);
  });
}

// A malformed link adds no host, not even by its sound end.
void CrawlCollector::KeepSound(std::vector<graph::Edge>& links, std::span<const ParsedHost> parsed,
                               std::vector<bool>& in_use) {
  std::vector<bool> is_host;
  for (const ParsedHost& host : parsed) is_host.push_back(!host.name.empty());
  std::erase_if(links, [&](graph::Edge link) {
    if (is_host[link.from] && is_host[link.to]) {
      in_use[link.from] = in_use[link.to] = true;
      return false;
    }
    crawl_.skipped.Add(Skip::kMalformedLink, spellings_[is_host[link.from] ? link.to : link.from]);
    return true;
  });
}

void CrawlCollector::SettlePages(const Hosts& hosts) {
  std::vector<Page>& pages = crawl_.pages;
  for (Page& page : pages) page.host = hosts.of_spelling[page.host];
  const auto address = [&](const Page& page) { return std::pair(page.host, paths_[page.path]); };
  std::ranges::stable_sort(pages, {}, address);
  const auto copies = std::ranges::unique(pages, {}, address);
  crawl_.skipped.Add(Skip::kRepeatedPage, {}, copies.size());
  pages.erase(copies.begin(), copies.end());
  for (const Page& page : pages) crawl_.is_crawled[page.host] = true;
}

void CrawlCollector::BuildGraph(const Hosts& hosts, const Context& context) {
  const uint32_t count = hosts.names.levels.size();
  context.RequireMemory(12.0 * links_.size() + 12.0 * count, "The graph of hosts",
                        "Use a part of the crawl.");
  for (const graph::Edge& link : dropped_) crawl_.is_crawled[hosts.of_spelling[link.from]] = true;
  size_t within_a_host = 0;
  for (graph::Edge& link : links_) {
    link = {hosts.of_spelling[link.from], hosts.of_spelling[link.to]};
    crawl_.is_crawled[link.from] = true;
    within_a_host += link.from == link.to ? 1 : 0;
  }
  crawl_.graph = graph::MakeLinkGraph(count, links_, context);
  crawl_.skipped.Add(Skip::kNofollowLink, {}, dropped_.size());
  crawl_.skipped.Add(Skip::kSelfLink, {}, within_a_host);
  crawl_.skipped.Add(Skip::kRepeatedLink, {}, links_.size() - within_a_host - crawl_.graph.Edges());
}

Crawl CrawlCollector::Finish(std::vector<ParsedHost> parsed, const Context& context) && {
  Ensure(parsed.size() == spellings_.size(), "every spelling was parsed");
  ClearStrayWords(parsed);
  std::vector<bool> in_use(parsed.size());
  KeepSound(links_, parsed, in_use);
  KeepSound(dropped_, parsed, in_use);
  std::erase_if(crawl_.pages, [&](const Page& page) {
    in_use[page.host] = !parsed[page.host].name.empty();
    if (!in_use[page.host]) crawl_.skipped.Add(Skip::kHomelessPage, spellings_[page.host]);
    return !in_use[page.host];
  });
  context.Report(0.1);

  Hosts hosts = NumberHosts(parsed, in_use, crawl_.options.merge_www);
  if (hosts.names.Rows() == 0) {
    std::string message = "No link or page could be read.";
    for (const Warning& warning : crawl_.skipped.ListWarnings()) message += " " + warning.message;
    throw BadInput(message);
  }
  context.Report(0.5);
  crawl_.is_crawled.assign(hosts.names.Rows(), crawl_.options.is_complete);
  SettlePages(hosts);
  BuildGraph(hosts, context);
  crawl_.hosts = std::make_shared<table::Column>(std::move(hosts.names));
  crawl_.domains = std::make_shared<table::Column>(std::move(hosts.domains));
  crawl_.warnings = crawl_.skipped.ListWarnings();
  if (auto warning = JudgeCoverage(crawl_)) crawl_.warnings.push_back(*std::move(warning));
  return std::move(crawl_);
}

}  // namespace credence::crawl
