#include "core/select/lattice.h"

#include <algorithm>
#include <functional>
#include <utility>

#include "core/base/indices.h"

namespace credence::select {
namespace {

class CloseByOne {
 public:
  CloseByOne(const FormalContext& formal, size_t min_support, size_t limit, const Context& context)
      : formal_(formal), min_support_(min_support), limit_(limit), context_(context) {}

  // `open` lists the properties outside the intent that may still join it. Those before `next`
  // belong to earlier branches, and serve only to recognise an extent that was reached there.
  void Visit(RowSet extent, std::vector<uint32_t> intent, std::span<const uint32_t> open,
             size_t next) {
    if (found_.concepts.size() == limit_) {
      found_.truncated = true;
      return;
    }
    context_.Poll();
    const size_t support = CountRows(extent);
    std::vector<uint32_t> still_open(open.begin(), open.begin() + static_cast<ptrdiff_t>(next));
    RowSet common;
    for (const uint32_t property : open.subspan(next)) {
      const size_t count = Intersect(extent, Rows(property), common);
      if (count == support) {
        intent.push_back(property);
      } else if (count >= min_support_) {
        still_open.push_back(property);
      }
    }
    std::ranges::sort(intent);
    found_.concepts.push_back({extent, intent});
    for (size_t at = next; at < still_open.size() && !found_.truncated; ++at) {
      Intersect(extent, Rows(still_open[at]), common);
      const auto holds = [&](uint32_t earlier) { return IsSubset(common, Rows(earlier)); };
      if (std::ranges::any_of(std::span(still_open).first(at), holds)) continue;
      Visit(common, intent, still_open, at);
    }
  }

  Concepts Take() { return std::move(found_); }

 private:
  [[nodiscard]] const RowSet& Rows(uint32_t property) const {
    return formal_.properties[property].rows;
  }

  const FormalContext& formal_;
  size_t min_support_;
  size_t limit_;
  const Context& context_;
  Concepts found_;
};

// Concepts with fewer properties come first, so each comes after all that lie above it.
std::vector<uint32_t> TopDown(std::span<const Concept> concepts) {
  std::vector<uint32_t> order = Sequence(concepts.size());
  std::ranges::stable_sort(order, {},
                           [&](uint32_t index) { return concepts[index].intent.size(); });
  return order;
}

void Connect(std::span<const Concept> concepts, std::vector<LatticeNode>& nodes) {
  const auto is_below = [&](uint32_t lower, uint32_t upper) {
    return std::ranges::includes(concepts[lower].intent, concepts[upper].intent);
  };
  const std::vector<uint32_t> order = TopDown(concepts);
  for (size_t at = 0; at < order.size(); ++at) {
    LatticeNode& node = nodes[order[at]];
    node.introduces = concepts[order[at]].intent;
    for (size_t before = at; before-- > 0;) {
      const uint32_t upper = order[before];
      const auto lies_between = [&](uint32_t parent) { return is_below(parent, upper); };
      if (!is_below(order[at], upper) || std::ranges::any_of(node.parents, lies_between)) continue;
      node.parents.push_back(upper);
      node.layer = std::max(node.layer, nodes[upper].layer + 1);
      std::erase_if(node.introduces, [&](uint32_t property) {
        return std::ranges::binary_search(concepts[upper].intent, property);
      });
    }
  }
}

void Spread(const std::vector<uint32_t>& layer, std::vector<LatticeNode>& nodes) {
  for (size_t at = 0; at < layer.size(); ++at) {
    nodes[layer[at]].across = (static_cast<double>(at) + 0.5) / static_cast<double>(layer.size());
  }
}

}  // namespace

Concepts EnumerateConcepts(const FormalContext& formal, std::span<const uint32_t> properties,
                           size_t min_support, size_t limit, const Context& context) {
  std::vector<uint32_t> open(std::from_range, properties);
  std::ranges::stable_sort(open, {},
                           [&](uint32_t it) { return CountRows(formal.properties[it].rows); });
  CloseByOne search(formal, min_support, limit, context);
  search.Visit(formal.all, {}, open, 0);
  return search.Take();
}

std::vector<uint32_t> SuggestProperties(const FormalContext& formal, const RuleSet& rules,
                                        size_t min_support, const Context& context) {
  constexpr size_t kReadable = 30;
  constexpr size_t kFewest = 5;
  std::vector<ClassRule> best_first = rules.rules;
  std::ranges::stable_sort(best_first, std::greater(), &ClassRule::score);
  std::vector<uint32_t> wanted;
  for (const ClassRule& rule : best_first) {
    wanted.append_range(rule.properties);
  }
  for (uint32_t property = 0; property < formal.properties.size(); ++property) {
    if (wanted.size() >= kFewest) break;
    const auto is_of_feature = [&](uint32_t it) {
      return formal.properties[it].feature == formal.properties[property].feature;
    };
    if (std::ranges::none_of(wanted, is_of_feature)) wanted.push_back(property);
  }
  std::vector<uint32_t> chosen;
  for (const uint32_t property : wanted) {
    if (std::ranges::contains(chosen, property)) continue;
    chosen.push_back(property);
    if (!EnumerateConcepts(formal, chosen, min_support, kReadable, context).truncated) continue;
    chosen.pop_back();
    break;
  }
  return chosen;
}

std::vector<LatticeNode> LayOutLattice(std::span<const Concept> concepts) {
  constexpr int kSweeps = 12;
  std::vector<LatticeNode> nodes(concepts.size());
  Connect(concepts, nodes);
  std::vector<std::vector<uint32_t>> layers;
  std::vector<std::vector<uint32_t>> neighbours(nodes.size());
  for (uint32_t index = 0; index < nodes.size(); ++index) {
    layers.resize(std::max<size_t>(layers.size(), nodes[index].layer + 1));
    layers[nodes[index].layer].push_back(index);
    for (const uint32_t parent : nodes[index].parents) {
      neighbours[index].push_back(parent);
      neighbours[parent].push_back(index);
    }
  }
  for (const auto& layer : layers) Spread(layer, nodes);
  std::vector<double> pulls(nodes.size());
  for (int sweep = 0; sweep < kSweeps; ++sweep) {
    for (std::vector<uint32_t>& layer : layers) {
      for (const uint32_t index : layer) {
        double sum = nodes[index].across;
        for (const uint32_t other : neighbours[index]) sum += nodes[other].across;
        pulls[index] = sum / static_cast<double>(neighbours[index].size() + 1);
      }
      std::ranges::stable_sort(layer, {}, [&](uint32_t index) { return pulls[index]; });
      Spread(layer, nodes);
    }
    std::ranges::reverse(layers);
  }
  return nodes;
}

}  // namespace credence::select
