// The labels of a crawl's hosts.
#pragma once

#include <cstddef>
#include <optional>
#include <span>
#include <string>

#include "core/base/warning.h"
#include "core/crawl/features/features.h"

namespace credence::crawl {

struct HostLabels {
  table::Column labels;  // `label`, with a row for each host.

  // The class that a word such as "spam" or "1" names, or else the rarest of several.
  std::optional<std::string> spam = {};
  size_t seeds_left_out = 0;
  Warnings warnings = {};
};

// A later list overrules an earlier one, but takes its words: after a list of 1 and 0, "spam" is 1.
// A seed's own ranks give its class away, so it gets no label, which keeps it out of training and
// testing. Nor does a host that one list gives two labels, or one such as "undecided".
HostLabels LabelHosts(const HostFeatures& features, std::span<const table::Table* const> lists);

}  // namespace credence::crawl
