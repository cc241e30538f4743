#include "core/jobs/select/selection.h"

#include "core/base/indices.h"
#include "core/learn/train/folds.h"
#include "core/select/balance.h"
#include "core/select/wording.h"
#include "core/table/view.h"

namespace credence::jobs {
namespace {

enum Stream : uint64_t { kFolds, kContainers };

std::vector<uint32_t> FoldsOfLabelled(const table::Dataset& dataset, uint32_t folds,
                                      Random random) {
  const std::vector<uint32_t> groups =
      dataset.groups.empty() ? dataset.groups : Gather(dataset.groups, dataset.labelled);
  return learn::AssignFolds(Gather(dataset.labels, dataset.labelled), dataset.classes.size(),
                            groups, folds, random);
}

// The selected columns as they were read, then the group and the label.
table::Table Reduce(const table::Table& table, const table::Dataset& dataset,
                    const std::vector<std::string>& selected, const SelectOptions& options) {
  table::Table reduced;
  for (const std::string& name : selected) reduced.Add(table.Share(table.Require(name, "")));
  if (options.group) reduced.Add(table.Share(table.Require(*options.group, "group")));
  reduced.Add(table.Share(table.Require(dataset.target, "target")));
  if (!options.containers) {
    if (options.confidence) throw BadOption("A confidence needs containers.", "containers");
    return reduced;
  }
  select::BalanceOptions balance = {.per_class = *options.containers};
  if (options.confidence)
    balance.confidence = &table[table.Require(*options.confidence, "confidence")];
  const Random random = Random(options.seed).Fork(kContainers);
  return TakeRows(reduced, BalanceRows(dataset, dataset.labelled, balance, random));
}

}  // namespace

select::SelectOptions SelectionBy(select::SelectMethod method, const MethodOptions& options,
                                  uint32_t count) {
  const auto& selector = *std::ranges::find(select::Selectors(), method, &select::Selector::kind);
  select::SelectOptions chosen = ReadSelectOptions(selector, options.For(selector.method));
  chosen.count = count;
  chosen.seed = options.seed;
  return chosen;
}

FeatureSelection SelectFeatures(const TableHandle& table, const SelectOptions& options,
                                const Context& context) {
  const select::SelectOptions chosen = SelectionBy(options.method, options, options.features);
  const table::Dataset dataset = MakeDataset(*table, options, context.Part(0.05));
  select::FeatureSelection selection = Select(dataset, dataset.labelled, chosen, context.Part(0.1));
  const std::vector<std::string> names = NamesOf(dataset.features);
  const std::vector<std::string> selected = Gather(names, selection.selected);
  const Table reduced = Publish(Reduce(*table, dataset, selected, options));
  const std::vector<select::FoldRanks> ranks = RankAcrossFolds(
      dataset, FoldsOfLabelled(dataset, options.folds, Random(options.seed).Fork(kFolds)), chosen,
      context.Part(0.8));

  FeatureSelection reply = {.method = options.method,
                            .target = dataset.target,
                            .classes = dataset.classes,
                            .folds = ranks.front().ranks.size(),
                            .selected = selected,
                            .features = {},
                            .reduced = reduced,
                            .concepts = {},
                            .excluded = dataset.excluded,
                            .warnings = dataset.warnings};
  for (const uint32_t at : selection.ranking) {
    reply.features.push_back({names[at], reply.features.size() + 1, selection.scores[at],
                              std::ranges::contains(selection.selected, at), ranks[at].ranks,
                              ranks[at].mean, ranks[at].selected});
  }
  if (options.method == select::SelectMethod::kTpp) return reply;
  if (selection.rules.truncated)
    reply.warnings.push_back(select::wording::TooManyConcepts(chosen.rules.max_concepts));
  if (selection.rules.rules.empty()) reply.warnings.push_back(select::wording::NoRules());
  reply.concepts = Analyse(dataset, std::move(selection), chosen.rules, context);
  return reply;
}

}  // namespace credence::jobs
