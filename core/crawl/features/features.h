// A crawl's table of features.
#pragma once

#include <initializer_list>
#include <memory>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "core/base/context.h"
#include "core/base/random.h"
#include "core/base/warning.h"
#include "core/crawl/crawl.h"
#include "core/crawl/features/link_features.h"

namespace credence::crawl {

// The seed lists are as MakeHostList gives them.
struct FeatureOptions {
  const table::Table* trusted = nullptr;
  const table::Table* spam = nullptr;
  std::optional<std::vector<std::string>> common_words = {};  // By default the crawl's own.
};

struct HostFeatures {
  std::shared_ptr<const Crawl> crawl;
  table::Table table;  // `host`, then the features.
  Seeds seeds;
  std::vector<std::string> size_bound;  // See LinkFeatures.
  double supporter_error = 0;
  double pagerank_seconds = 0;
  std::vector<std::string> common_words;
  Warnings warnings;

  [[nodiscard]] bool IsSeed(uint32_t host) const;
  [[nodiscard]] const std::vector<double>& Values(std::string_view feature) const;

  // Throws Error(kBadInput), which says what to add to the crawl, if there is no such feature.
  void RequireForModel(std::string_view feature) const;

  // `host` and these features, for these hosts.
  [[nodiscard]] table::Table Take(std::span<const uint32_t> hosts,
                                  std::initializer_list<std::string_view> features) const;
};

// Throws Error(kBadInput) if a seed list has no host of the crawl, or shares one with the other.
HostFeatures ComputeFeatures(std::shared_ptr<const Crawl> shared, const FeatureOptions& options,
                             Random random, const Context& context);

}  // namespace credence::crawl
