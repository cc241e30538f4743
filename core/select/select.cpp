#include "core/select/select.h"

#include <algorithm>
#include <functional>

#include "core/base/indices.h"
#include "core/select/moments.h"
#include "core/select/projection.h"

namespace credence::select {
namespace {

// Past this, the concepts with short generators are too many to be of use.
constexpr size_t kMostScaled = 40;

std::vector<Parameter> PursuitParameters() {
  return {{.name = "survivors",
           .title = "Survivors",
           .help = "How many features projection pursuit passes on; 0 for half, from 2 to 10.",
           .kind = ParameterKind::kInteger,
           .initial = 0.0,
           .paper = 10.0,
           .min = 0,
           .max = 1000},
          {.name = "solver",
           .title = "Solver",
           .help = "Solve for the projection, or descend to it from a random start as Weka does.",
           .kind = ParameterKind::kChoice,
           .initial = std::string("exact"),
           .paper = std::string("descent"),
           .choices = {"exact", "descent"}},
          {.name = "ridge",
           .title = "Ridge",
           .help = "Shrinks the exact weights, so that features that are alike share theirs.",
           .initial = 0.01,
           .min = 1e-6,
           .max = 100}};
}

std::vector<Parameter> ConceptParameters() {
  const RuleOptions defaults;
  std::vector<Parameter> parameters = PursuitParameters();
  parameters.insert(
      parameters.end(),
      {{.name = "bins",
        .title = "Bins",
        .help = "A number is cut into this many equal shares of the rows.",
        .kind = ParameterKind::kInteger,
        .initial = 4.0,
        .min = 2,
        .max = 10},
       {.name = "rule-length",
        .title = "Rule length",
        .help = "The most properties in one rule.",
        .kind = ParameterKind::kInteger,
        .initial = static_cast<double>(defaults.max_length),
        .min = 1,
        .max = 5},
       {.name = "rules",
        .title = "Rules for each class",
        .help = "The most rules that describe one class.",
        .kind = ParameterKind::kInteger,
        .initial = static_cast<double>(defaults.max_rules),
        .min = 1,
        .max = 20},
       {.name = "feature-cost",
        .title = "Cost of a feature",
        .help = "What each feature takes from a rule's score; lower keeps more features.",
        .initial = defaults.feature_cost,
        .min = 0,
        .max = 1},
       {.name = "support",
        .title = "Least support",
        .help = "The fewest rows in a concept, as a share of the smallest class.",
        .initial = defaults.min_support,
        .min = 0,
        .max = 1}});
  return parameters;
}

// A stable sort, highest score first.
void SortByScore(std::vector<uint32_t>& features, const std::vector<double>& scores) {
  std::ranges::stable_sort(features, std::greater(), [&](uint32_t it) { return scores[it]; });
}

// Puts the features of the rules first, by the sum of their rules' scores. Returns their number.
size_t PromoteByRules(const FeatureSelection& selection, std::vector<uint32_t>& features) {
  std::vector<double> merits(features.size());
  for (const ClassRule& rule : selection.rules.rules) {
    for (const uint32_t feature : FeaturesOf(selection.formal, rule.properties)) {
      merits[feature] += rule.score;
    }
  }
  SortByScore(features, merits);
  return merits.size() - std::ranges::count(merits, 0.0);
}

}  // namespace

const std::vector<Selector>& Selectors() {
  static const std::vector<Selector> selectors = {
      {{"tpp", "Projection pursuit",
        "Ranks features by their weight in the linear view that best parts the classes.",
        PursuitParameters()},
       SelectMethod::kTpp},
      {{"tpp-fca", "Projection pursuit, then concepts",
        "Of the best ranked features, keeps those in short rules that are typical of a class.",
        ConceptParameters()},
       SelectMethod::kTppFca}};
  return selectors;
}

SelectOptions ReadSelectOptions(const Selector& selector, const Settings& settings) {
  SelectOptions options = {.method = selector.kind,
                           .survivors = static_cast<size_t>(settings.Integer("survivors")),
                           .pursue = settings.Text("solver") == "descent",
                           .ridge = settings.Number("ridge")};
  if (selector.kind == SelectMethod::kTpp) return options;
  options.bins = settings.Integer("bins");
  options.rules = {.max_length = settings.Integer("rule-length"),
                   .max_rules = settings.Integer("rules"),
                   .feature_cost = settings.Number("feature-cost"),
                   .min_support = settings.Number("support")};
  return options;
}

FeatureSelection Select(const table::Dataset& dataset, std::span<const uint32_t> rows,
                        const SelectOptions& options, const Context& context) {
  const size_t features = dataset.features.Columns();
  const Moments moments = ComputeMoments(dataset, rows, context.Part(0.5));
  const Matrix<double> weights =
      options.pursue ? PursueProjection(moments, Random(options.seed), context.Part(0.2))
                     : SolveProjection(moments, options.ridge);
  FeatureSelection selection = {.scores = ScoreFeatures(moments.terms, weights, features),
                                .ranking = Sequence(features),
                                .selected = {}};

  SortByScore(selection.ranking, selection.scores);

  size_t keep =
      options.survivors > 0 ? options.survivors : std::clamp<size_t>((features + 1) / 2, 2, 10);
  selection.selected = selection.ranking;
  if (options.method == SelectMethod::kTppFca) {
    const size_t scaled = std::min({std::max(keep, options.count), features, kMostScaled});
    selection.formal =
        ScaleFeatures(dataset, rows, std::span(selection.ranking).first(scaled), options.bins);
    selection.rules = FindRules(selection.formal, options.rules, context);
    keep = PromoteByRules(selection, selection.selected);
  }
  selection.selected.resize(
      std::clamp<size_t>(options.count > 0 ? options.count : keep, 1, features));
  return selection;
}

std::vector<uint32_t> SelectFeatures(const table::Dataset& dataset, std::span<const uint32_t> rows,
                                     const SelectOptions& options, const Context& context) {
  return Select(dataset, rows, options, context).selected;
}

std::vector<FoldRanks> RankAcrossFolds(const table::Dataset& dataset,
                                       std::span<const uint32_t> fold_of,
                                       const SelectOptions& options, const Context& context) {
  constexpr double kBytesEach = 100e6;  // The sums of 1,000 terms, or the most concepts.
  std::vector<FeatureSelection> folds(std::ranges::max(fold_of) + 1);
  ParallelTasks(context, folds.size(), kBytesEach, [&](size_t fold, const Context& part) {
    std::vector<uint32_t> rows;
    for (size_t at = 0; at < fold_of.size(); ++at) {
      if (fold_of[at] != fold) rows.push_back(dataset.labelled[at]);
    }
    if (rows.empty() || rows.size() == fold_of.size()) return;
    SelectOptions own = options;
    own.seed = Random(options.seed).Fork(fold).Bits();
    folds[fold] = Select(dataset, rows, own, part);
    folds[fold].formal = {};
  });
  std::erase_if(folds, [](const FeatureSelection& fold) { return fold.ranking.empty(); });
  std::vector<FoldRanks> features(dataset.features.Columns());
  for (const FeatureSelection& fold : folds) {
    for (uint32_t rank = 1; rank <= fold.ranking.size(); ++rank) {
      FoldRanks& feature = features[fold.ranking[rank - 1]];
      feature.ranks.push_back(rank);
      feature.mean += rank / static_cast<double>(folds.size());
    }
    for (const uint32_t feature : fold.selected) ++features[feature].selected;
  }
  return features;
}

}  // namespace credence::select
