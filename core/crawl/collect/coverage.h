// Whether a crawl has a graph to speak of.
#pragma once

#include <optional>

#include "core/base/warning.h"
#include "core/crawl/crawl.h"

namespace credence::crawl {

// A warning if no links join its hosts, or if nearly all leave one site or lead to one.
std::optional<Warning> JudgeCoverage(const Crawl& crawl);

}  // namespace credence::crawl
