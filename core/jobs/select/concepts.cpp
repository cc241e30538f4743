#include "core/jobs/select/concepts.h"

namespace credence::jobs {

ConceptAnalysis Analyse(const table::Dataset& dataset, select::FeatureSelection selection,
                        const select::RuleOptions& options, const Context& context) {
  const select::FormalContext& formal = selection.formal;
  const auto name = [&](uint32_t feature) { return dataset.features[feature].name; };
  const auto text = [&](uint32_t property) { return formal.properties[property].text; };
  ConceptAnalysis reply{};
  for (const select::ClassRule& it : selection.rules.rules) {
    reply.rules.push_back(
        {dataset.classes[it.label],
         {std::from_range, std::views::transform(it.properties, text)},
         it.properties,
         {std::from_range, std::views::transform(FeaturesOf(formal, it.properties), name)},
         it.score,
         it.covers,
         it.covers_new,
         it.covers_others});
  }
  for (const select::Property& it : formal.properties)
    reply.properties.push_back({it.text, name(it.feature)});
  reply.considered = selection.rules.concepts;
  reply.min_support = MinSupport(formal, options);
  reply.suggested = SuggestProperties(formal, selection.rules, reply.min_support, context);
  reply.table = Publish(ContextTable(dataset, formal));
  reply.handle =
      Hold(StoredContext{std::move(selection.formal), reply.suggested, reply.min_support});
  return reply;
}

Lattice ConceptLattice(const ContextHandle& analysis, const LatticeOptions& options,
                       const Context& context) {
  const auto& [formal, suggested, min_support] = *analysis;
  std::vector<uint32_t> properties;
  for (const uint32_t property : options.properties.value_or(suggested)) {
    if (property >= formal.properties.size()) throw BadOption("There is no such property.");
    if (!std::ranges::contains(properties, property)) properties.push_back(property);
  }
  const auto [concepts, truncated] = EnumerateConcepts(
      formal, properties, options.min_support.value_or(min_support), options.limit, context);
  const std::vector<select::LatticeNode> nodes = LayOutLattice(concepts);
  Lattice lattice = {{}, truncated};
  for (const auto& [found, node] : std::views::zip(concepts, nodes)) {
    const auto [rows, shares, mix] = ProfileOf(formal, found.extent);
    lattice.concepts.push_back(
        {node, found.intent, select::CountRows(found.extent), rows, shares, mix});
  }
  return lattice;
}

}  // namespace credence::jobs
