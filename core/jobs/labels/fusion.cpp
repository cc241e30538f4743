#include "core/jobs/labels/fusion.h"

#include "core/table/view.h"

namespace credence::jobs {
namespace {

std::vector<fusion::Tradeoff> Tradeoffs(const StoredFusion& stored,
                                        std::span<const double> confidences) {
  const auto outcomes =
      stored.score ? std::span(stored.score->outcomes) : std::span<const int8_t>();
  return fusion::Tradeoffs(stored.fusion.verdicts, outcomes, confidences);
}

TrustCounts CountTrust(const auto& assessors, auto verdict_of) {
  using enum fusion::Trust;
  const auto count = [&](fusion::Trust trust) -> size_t {
    return std::ranges::count(assessors, trust, verdict_of);
  };
  return {count(kTrustworthy), count(kUntrustworthy), count(kUndecided)};
}

}  // namespace

Fusion Fuse(const VotesHandle& votes, const FuseOptions& options, const Context& context) {
  const fusion::FusionMethod& method =
      FindMethod(fusion::FusionMethods(),
                 options.method.value_or(options.IsPaper() ? "fuzzy-dst" : "evidential"), "method");
  const Settings settings = options.For(method.method);
  const fusion::FusionOptions given = {Named(options.gold), options.settled, Named(options.truth),
                                       Named(options.names), options.positive};

  const auto stored = Hold(StoredFusion());
  const fusion::Fusion& fused = stored->fusion =
      fusion::Fuse(votes->votes, votes->ballots, method, settings, given, context.Part(0.9));
  stored->columns = fusion::ItemColumns(fused);
  stored->confidence = settings.Number("confidence");
  Warnings warnings = fused.warnings;
  if (fused.truth)
    warnings.append_range(stored->score.emplace(ScoreFusion(fused, *fused.truth)).warnings);
  context.Poll();

  std::vector<double> percents;
  for (int percent = 0; percent <= 100; ++percent) percents.push_back(percent / 100.0);
  return {.handle = stored,
          .method = method.method.id,
          .settings = settings.All(),
          .positive = fused.frame[fused.positive],
          .decision = DecideLabels(stored, stored->confidence),
          .tradeoffs = Tradeoffs(*stored, percents),
          .assessors = Publish(fusion::AssessorTable(fused)),
          .verdicts = CountTrust(fused.trust.records, &fusion::Record::verdict),
          .bar = fused.trust.bar,
          .paper_verdicts = fused.matches.empty() ? std::nullopt
                                                  : std::optional(CountTrust(
                                                        fused.matches, &fusion::Matches::Verdict)),
          .rules = fused.fuser->rules,
          .score = stored->score,
          .warnings = std::move(warnings)};
}

LabelDecision DecideLabels(const FusionHandle& fusion, Share confidence) {
  const fusion::Decision it = fusion::Decide(fusion->fusion, fusion->columns, confidence);
  std::vector<LabelDecision::Class> classes;
  for (const auto& [name, items] : std::views::zip(fusion->fusion.frame, it.of_class))
    classes.push_back({name, items});
  return {Tradeoffs(*fusion, {&confidence.value, 1}).front(),
          classes,
          it.undecided,
          it.conflicting,
          it.ties,
          Publish(it.items),
          Publish(it.details)};
}

Table ReviewQueue(const FusionHandle& fusion, std::optional<Share> confidence) {
  const double least = confidence.value_or(fusion->confidence);
  return Publish(table::TakeRows(fusion::Decide(fusion->fusion, fusion->columns, least).details,
                                 fusion::ReviewQueue(fusion->fusion, least)));
}

Table DecidedLabels(const FusionHandle& fusion, std::optional<Share> confidence) {
  return Publish(fusion::DecidedLabels(fusion->fusion, confidence.value_or(fusion->confidence)));
}

}  // namespace credence::jobs
