#include "core/jobs/crawl/hosts.h"

#include "core/base/indices.h"
#include "core/crawl/rank/labels.h"
#include "core/crawl/rank/neighbourhood.h"
#include "core/crawl/rank/ranking.h"
#include "core/crawl/wording.h"
#include "core/table/cells.h"
#include "core/table/view.h"

namespace credence::jobs {
namespace {

table::RoleOptions RolesOf(const crawl::HostFeatures& features,
                           const std::optional<std::string>& spam) {
  table::RoleOptions roles = {.target = "label", .positive = spam};
  if (features.crawl->options.domain_column) roles.group = "domain";
  for (const auto& [name, kind] : SpecsOf(features.table)) {
    if (kind != table::ColumnKind::kNumber) continue;
    table::Advice& advice =
        roles.advice.emplace_back(name, !std::ranges::contains(features.size_bound, name));
    if (!advice.use) advice.reason = crawl::wording::SizeBound(name);
  }
  return roles;
}

std::vector<double> ScoreHosts(const learn::Pipeline& model, const crawl::HostFeatures& features,
                               const Context& context) {
  for (const table::ColumnSpec& spec : model.encoder.Specs()) features.RequireForModel(spec.name);
  const table::Table table = learn::MatchColumns(features.table, model.encoder.Specs());
  const learn::Predictions predictions = model.Predict(table, Sequence(table.Rows()), context);
  std::vector<double> scores(table.Rows());
  for (size_t host = 0; host < scores.size(); ++host) {
    scores[host] = predictions.probabilities(host, model.positive);
  }
  return scores;
}

table::Table ListScores(const StoredHosts& known, std::span<const uint32_t> hosts) {
  const table::Table shown =
      known.features->Take(hosts, {"indegree", "outdegree", "reciprocity", "pagerank_relative"});
  table::Table table;
  table.Add(shown.Share(0));
  table.Add(table::NumberColumn("score", Gather(known.scores, hosts)));
  for (size_t index = 1; index < shown.Columns(); ++index) table.Add(shown.Share(index));
  return table;
}

Neighbour Describe(const StoredHosts& known, uint32_t host) {
  const crawl::HostFeatures& features = *known.features;
  Neighbour entry = {.host = features.crawl->hosts->Spell(host),
                     .row = host + 1,
                     .indegree = features.Values("indegree")[host],
                     .outdegree = features.Values("outdegree")[host],
                     .rank = features.Values("pagerank_relative")[host],
                     .known = {},
                     .score = {}};
  if (features.IsSeed(host)) {
    entry.known = {Neighbour::By::kSeed, std::ranges::binary_search(features.seeds.spam, host)};
  } else if (!known.labels->IsMissing(host)) {
    entry.known = {Neighbour::By::kLabel,
                   table::FoldLabel(known.labels->Spell(host)) == known.spam};
  } else if (!known.scores.empty()) {
    entry.score = known.scores[host];
  }
  return entry;
}

}  // namespace

LabelledHosts LabelHosts(const HostFeaturesHandle& features, const LabelOptions& options) {
  const std::vector<const table::Table*> lists(
      std::from_range,
      std::views::transform(options.lists, [](const TableHandle& it) { return it.get(); }));
  crawl::HostLabels result = crawl::LabelHosts(*features, lists);
  if (options.positive) result.spam = options.positive;
  const table::Classes classes = ReadClasses(result.labels, result.warnings);
  const auto labels = Hold(std::move(result.labels));

  table::Table table = features->table;
  table.Add(labels);
  std::vector<uint32_t> labelled = Sequence(table.Rows());
  std::erase_if(labelled, [&](uint32_t host) { return labels->IsMissing(host); });
  return {.handle = Hold(StoredHosts{features, labels, table::FoldLabel(result.spam.value_or(""))}),
          .table = Publish(table),
          .labelled = Publish(TakeRows(table, labelled)),
          .roles = RolesOf(*features, result.spam),
          .classes = CountsOf(classes),
          .seeds_left_out = result.seeds_left_out,
          .warnings = result.warnings};
}

Ranking RankHosts(const HostsHandle& hosts, const ModelHandle& model, const Context& context) {
  const auto known = Hold(*hosts);
  known->scores = ScoreHosts(*model, *known->features, context.Part(0.9));
  const double threshold = model->threshold.value_or(0.5);
  const crawl::Ranking ranking =
      crawl::RankHosts(*known->features, *known->labels, known->scores, threshold);
  Ranking reply = {
      known, Publish(ListScores(*known, ranking.hosts)), threshold, ranking.flagged, {}};
  for (const uint32_t host : ranking.doubtful) {
    reply.doubtful.push_back({known->features->crawl->hosts->Spell(host), known->scores[host]});
  }
  return reply;
}

Neighbourhood HostNeighbourhood(const HostsHandle& hosts, const NeighbourhoodOptions& options) {
  const crawl::Crawl& crawl = *hosts->features->crawl;
  const std::optional<uint32_t> centre = crawl.Find(options.host);
  if (!centre) throw BadOption(Format("The crawl has no host {}.", Quote(options.host)), "host");
  const crawl::Neighbourhood around = crawl::FindNeighbourhood(crawl.graph, *centre, options.most);
  Neighbourhood reply = {{}, around.links, around.neighbours};
  for (const uint32_t host : around.hosts) reply.hosts.push_back(Describe(*hosts, host));
  return reply;
}

}  // namespace credence::jobs
