// From the spellings in a crawl to its hosts.
#pragma once

#include <cstdint>
#include <span>
#include <string_view>
#include <vector>

#include "core/table/table.h"

namespace credence::crawl {

inline constexpr std::string_view kWww = "www.";

// What the platform made of a spelling.
struct ParsedHost {
  std::string_view name;    // Empty if it is no host.
  std::string_view domain;  // The registrable domain, or the name if it has none.
};

struct Hosts {
  table::Column names;
  table::Column domains;
  std::vector<uint32_t> of_spelling;  // kMissingCode for a spelling that is not in use.
};

// Clears the names that have no dot, such as "NA", unless most have none, as in a numbered graph.
void ClearStrayWords(std::span<ParsedHost> spellings);

// Numbers the hosts in order of name, "www." aside. Merged twins go by the name without it.
Hosts NumberHosts(std::span<const ParsedHost> spellings, const std::vector<bool>& in_use,
                  bool merge_www);

}  // namespace credence::crawl
