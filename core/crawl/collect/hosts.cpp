#include "core/crawl/collect/hosts.h"

#include <algorithm>
#include <tuple>

namespace credence::crawl {
namespace {

bool IsDotless(const ParsedHost& host) {
  return !host.name.empty() && host.name.find_first_of(".:") == host.name.npos;
}

// In www.gov.uk the "www." is part of the domain, and stays.
std::string_view WithoutWww(const ParsedHost& host) {
  const bool has_www = host.name.starts_with(kWww) && host.name != host.domain;
  return host.name.substr(has_www ? kWww.size() : 0);
}

struct Entry {
  uint64_t start;  // The first bytes of `bare`, which settle most comparisons.
  std::string_view bare;
  uint32_t length;  // Of the whole name.
  uint32_t spelling;

  bool operator<(const Entry& other) const {
    return std::tie(start, bare, length) < std::tie(other.start, other.bare, other.length);
  }
};

uint64_t FirstBytes(std::string_view text) {
  uint64_t bytes = 0;
  for (size_t at = 0; at < sizeof bytes; ++at) {
    bytes = bytes << 8 | (at < text.size() ? static_cast<uint8_t>(text[at]) : 0);
  }
  return bytes;
}

}  // namespace

void ClearStrayWords(std::span<ParsedHost> spellings) {
  const size_t dotless = std::ranges::count_if(spellings, IsDotless);
  const size_t cleared = std::ranges::count(spellings, "", &ParsedHost::name);
  if (2 * dotless > spellings.size() - cleared) return;
  std::ranges::replace_if(spellings, IsDotless, ParsedHost());
}

Hosts NumberHosts(std::span<const ParsedHost> spellings, const std::vector<bool>& in_use,
                  bool merge_www) {
  std::vector<Entry> entries;
  for (uint32_t spelling = 0; spelling < spellings.size(); ++spelling) {
    if (!in_use[spelling]) continue;
    const std::string_view bare = WithoutWww(spellings[spelling]);
    const auto length = static_cast<uint32_t>(spellings[spelling].name.size());
    entries.push_back({FirstBytes(bare), bare, length, spelling});
  }
  std::sort(entries.begin(), entries.end());

  Hosts hosts = {.names = table::TextColumn("host", {}, {}),
                 .domains = table::TextColumn("domain", {}, {}),
                 .of_spelling = std::vector<uint32_t>(spellings.size(), table::kMissingCode)};
  const Entry* first = nullptr;
  for (const Entry& entry : entries) {
    if (!first || entry.bare != first->bare || (!merge_www && entry.length != first->length)) {
      first = &entry;
      const auto [name, domain] = spellings[entry.spelling];
      hosts.names.codes.push_back(hosts.names.levels.Add(name));
      hosts.domains.codes.push_back(hosts.domains.levels.Add(domain));
    }
    hosts.of_spelling[entry.spelling] = hosts.names.codes.back();
  }
  return hosts;
}

}  // namespace credence::crawl
