#include "core/crawl/collect/skipped.h"

#include <ranges>
#include <utility>

#include "core/crawl/wording.h"

namespace credence::crawl {

void Skipped::Add(Skip kind, std::string_view example, size_t count) {
  if (count == 0) return;
  const auto [entry, is_new] =
      kinds_.try_emplace(kind, kind, wording::kSkips.at(std::to_underlying(kind)));
  if (is_new && kind >= Skip::kMalformedLink) entry->second.example = example;
  entry->second.count += count;
}

std::vector<SkippedRecords> Skipped::List() const {
  return {std::from_range, std::views::values(kinds_)};
}

Warnings Skipped::ListWarnings() const {
  Warnings warnings;
  for (const auto& [kind, what, count, example] : List()) {
    if (example) warnings.push_back(wording::FaultyRecords(what, count, *example));
  }
  return warnings;
}

}  // namespace credence::crawl
