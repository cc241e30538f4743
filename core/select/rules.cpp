#include "core/select/rules.h"

#include <algorithm>
#include <cmath>
#include <string>
#include <utility>

#include "core/base/dictionary.h"

namespace credence::select {
namespace {

// A concept, by the first of its shortest generators.
struct Generator {
  std::vector<uint32_t> properties;
  size_t support = 0;
  size_t features = 0;
};

// The intent of an extent, a byte for each property, which is the concept's name.
[[gnu::noinline]] void CloseIntent(const FormalContext& formal, const RowSet& extent,
                                   std::string& intent) {
  intent.resize(formal.properties.size());
  for (size_t property = 0; property < intent.size(); ++property) {
    intent[property] = IsSubset(extent, formal.properties[property].rows) ? 1 : 0;
  }
}

// Dropping the last property from a concept's first shortest generator leaves another's, so each
// generator needs only be extended by later properties.
std::vector<Generator> Generate(const FormalContext& formal, const RuleOptions& options,
                                const Context& context) {
  const size_t min_support = MinSupport(formal, options);
  std::vector<Generator> found = {{.properties = {}, .support = CountRows(formal.all)}};
  Dictionary intents;
  std::string intent;
  RowSet extent;
  for (size_t at = 0; at < found.size(); ++at) {
    const Generator parent = found[at];
    if (std::ssize(parent.properties) == options.max_length) break;
    context.Poll();
    const RowSet rows = formal.Extent(parent.properties);
    for (uint32_t next = at == 0 ? 0 : parent.properties.back() + 1;
         next < formal.properties.size(); ++next) {
      const size_t support = Intersect(rows, formal.properties[next].rows, extent);
      if (support < min_support || support == parent.support) continue;
      CloseIntent(formal, extent, intent);
      if (const uint32_t known = intents.size(); intents.Add(intent) < known) continue;
      Generator& child = found.emplace_back(parent.properties, support);
      child.properties.push_back(next);
      child.features = FeaturesOf(formal, child.properties).size();
      if (found.size() > options.max_concepts) return found;
    }
  }
  return found;
}

// The rows of `among`, which are those of one class, that have all the properties.
[[gnu::noinline]] size_t CountHaving(const FormalContext& formal, size_t label,
                                     std::span<const uint64_t> among,
                                     std::span<const uint32_t> properties, RowSet& scratch) {
  scratch.assign(among.begin(), among.end());
  for (const uint32_t property : properties) {
    const std::span<const uint64_t> rows = formal.OfClass(formal.properties[property].rows, label);
    for (size_t at = 0; at < rows.size(); ++at) scratch[at] &= rows[at];
  }
  return CountRows(scratch);
}

std::vector<ClassRule> Cover(const FormalContext& formal, uint32_t label,
                             std::span<const Generator> generators, const RuleOptions& options,
                             const Context& context) {
  const auto size = static_cast<double>(formal.members[label].size());
  const double others = static_cast<double>(CountRows(formal.all)) - size;
  if (size == 0 || others == 0) return {};
  const std::span<const uint64_t> members = formal.OfClass(formal.all, label);
  RowSet scratch;
  std::vector<double> inside;
  inside.reserve(generators.size());
  for (const Generator& generator : generators) {
    inside.push_back(
        static_cast<double>(CountHaving(formal, label, members, generator.properties, scratch)));
  }

  std::vector<ClassRule> rules;
  RowSet uncovered(members.begin(), members.end());
  while (std::ssize(rules) < options.max_rules) {
    context.Poll();
    ClassRule best = {.label = label, .properties = {}, .score = options.min_score};
    for (size_t at = 0; at < generators.size(); ++at) {
      const Generator& generator = generators[at];
      const double outside = (static_cast<double>(generator.support) - inside[at]) / others;
      const double cost = outside + options.feature_cost * static_cast<double>(generator.features);
      if (inside[at] / size - cost <= best.score) continue;
      const double fresh = static_cast<double>(CountHaving(formal, label, uncovered,
                                                           generator.properties, scratch)) /
                           size;
      if (fresh - cost <= best.score) continue;
      best = {label, generator.properties, fresh - cost, inside[at] / size, fresh, outside};
    }
    if (best.properties.empty()) break;
    CountHaving(formal, label, uncovered, best.properties, scratch);
    for (size_t at = 0; at < scratch.size(); ++at) uncovered[at] &= ~scratch[at];
    rules.push_back(std::move(best));
  }
  return rules;
}

}  // namespace

size_t MinSupport(const FormalContext& formal, const RuleOptions& options) {
  constexpr size_t kFewest = 5;
  size_t smallest = CountRows(formal.all);
  for (const auto& members : formal.members) {
    if (!members.empty()) smallest = std::min(smallest, members.size());
  }
  return std::max(
      kFewest, static_cast<size_t>(std::ceil(options.min_support * static_cast<double>(smallest))));
}

std::vector<uint32_t> FeaturesOf(const FormalContext& formal,
                                 std::span<const uint32_t> properties) {
  std::vector<uint32_t> features;
  for (const uint32_t property : properties) {
    const uint32_t feature = formal.properties[property].feature;
    if (!std::ranges::contains(features, feature)) features.push_back(feature);
  }
  return features;
}

RuleSet FindRules(const FormalContext& formal, const RuleOptions& options, const Context& context) {
  const std::vector<Generator> generators = Generate(formal, options, context.Part(0.7));
  std::vector<std::vector<ClassRule>> by_class(formal.members.size());
  ParallelFor(context, by_class.size(), 1, [&](size_t label, size_t /*end*/) {
    by_class[label] = Cover(formal, label, generators, options, context);
  });
  RuleSet set = {.rules = {},
                 .concepts = generators.size(),
                 .truncated = generators.size() > options.max_concepts};
  for (const auto& rules : by_class) set.rules.append_range(rules);
  return set;
}

}  // namespace credence::select
