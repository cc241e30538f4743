// The choices that shape a crawl's features.
#pragma once

#include <cstddef>
#include <span>

#include "core/base/parameter.h"

namespace credence::crawl {

std::span<const Parameter> CrawlParameters();

// CrawlParameters() has the defaults and the meanings.
struct CrawlOptions {
  explicit CrawlOptions(const Settings& settings = Settings(CrawlParameters()));

  Values values;
  bool merge_www;
  bool drop_nofollow;
  bool is_complete;
  double damping;
  size_t exact_hosts;
  size_t common_words;
  bool domain_column;
};

}  // namespace credence::crawl
