// The content features of hosts: each measure of a page for the home page, and its mean and spread.
#pragma once

#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "core/base/context.h"
#include "core/crawl/crawl.h"

namespace credence::crawl {

// The words that occur most often on the crawl's pages, commonest first and then by spelling.
std::vector<std::string> CommonestWords(const Crawl& crawl);

// `pages`, then `_home`, `_mean` and `_std` for each of PageMeasures. All are missing for a host
// with no pages, and `_home` for one whose home page was not crawled.
std::vector<table::Column> ContentFeatures(const Crawl& crawl,
                                           std::span<const std::string> common_words,
                                           const Context& context);

bool IsContentFeature(std::string_view name);

}  // namespace credence::crawl
