// Where to look first when there are no labels. Honest hosts show both patterns too.
#pragma once

#include "core/base/context.h"
#include "core/crawl/features/features.h"

namespace credence::crawl {

// Groups whose members link to each other, those with the most such links first: `host` (the member
// of highest PageRank), `hosts`, `domains`, `density` and `members` (the first few).
table::Table ReciprocalGroups(const HostFeatures& features, const Context& context);

// Hosts with at least twice the mean PageRank that owe it to hosts very near by: most of it comes
// along paths of two links or fewer, not counting round trips to a neighbour, or hardly any
// supporter is farther off. The highest first: `host`, `pagerank_relative`, `neighbors_2`,
// `neighbors_4` and `near_share`.
table::Table NearbyRanks(const HostFeatures& features);

}  // namespace credence::crawl
