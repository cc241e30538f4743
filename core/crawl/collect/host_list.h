// A list of hosts, such as seeds or labels: a table with the text column `host`, normalised, and
// perhaps `label`.
#pragma once

#include <cstdint>
#include <span>
#include <string_view>
#include <vector>

#include "core/base/warning.h"
#include "core/crawl/collect/hosts.h"
#include "core/crawl/crawl.h"

namespace credence::crawl {

// The host of each entry as it is spelled. `rows` are as for FindHostColumns.
std::vector<std::string_view> SpellHostList(const table::Table& rows);

// `parsed` has an entry for each of those spellings. One that is no host stays as it was written,
// so that it is reported among those that the crawl lacks.
table::Table MakeHostList(const table::Table& rows, std::span<const ParsedHost> parsed);

// For each row of the list its host, or kMissingCode and a warning that calls the list `what`.
std::vector<uint32_t> FindHosts(const Crawl& crawl, const table::Table& list, std::string_view what,
                                Warnings& warnings);

// Throws Error(kBadInput) if the list has only hosts.
const table::Column& LabelsOf(const table::Table& list);

}  // namespace credence::crawl
