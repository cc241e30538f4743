#include "core/jobs/classify/evaluation.h"

#include "core/base/indices.h"
#include "core/evaluate/forecast.h"
#include "core/evaluate/tested_rows.h"

namespace credence::jobs {
namespace {

constexpr int kUsualFolds = 10;
constexpr size_t kMostEntrants = 100;

std::vector<evaluate::Entrant> EntrantsOf(const table::Table& table,
                                          const EvaluateOptions& options) {
  if (!options.models) return Enter({Choose({}, options)}, options, table, options.variants);
  if (options.models->empty() || options.models->size() > kMostEntrants) {
    throw BadOption(Format("Choose from 1 to {} models.", kMostEntrants), "model");
  }
  std::vector<ModelChoice> choices;
  for (const auto& model : *options.models) {
    choices.push_back(std::visit([](const auto& it) { return ModelChoice{it}; }, model));
  }
  return Enter(std::move(choices), options, table, options.variants);
}

evaluate::Design DesignOf(const table::Table& table, const EvaluateOptions& options,
                          const Context& context) {
  if (options.folds.has_value() + options.split.has_value() + (options.test != nullptr) > 1) {
    throw BadOption("Give one of folds, a split and a test table.");
  }
  table::Dataset dataset = MakeDataset(table, options, context);
  Random random(options.seed);
  if (options.shuffle_labels) evaluate::ShuffleLabels(dataset, Random(random.Bits()));
  if (options.test) return evaluate::TestTable(std::move(dataset), *options.test);
  if (options.split) return evaluate::RandomSplit(std::move(dataset), *options.split, random);
  return evaluate::CrossValidation(std::move(dataset), options.folds.value_or(kUsualFolds), random);
}

evaluate::Workload WorkloadOf(const table::Table& table, const EvaluateOptions& options) {
  const auto rows = [](const table::Table& it) {
    return std::max(1.0, static_cast<double>(it.Rows()));
  };
  if (options.test) return {.scored = rows(*options.test) / rows(table)};
  const uint32_t fits = options.split ? 1 : options.folds.value_or(kUsualFolds).value;
  const double trained = options.split.value_or(1 - 1.0 / fits);
  return {fits, trained, 1 - trained};
}

std::vector<Forecast> ListSlow(const std::vector<evaluate::Entrant>& entrants,
                               const table::Table& table, const table::RoleOptions& roles,
                               const evaluate::Workload& workload, const Context& context) {
  constexpr double kLeastSeconds = 10;
  std::optional<table::Dataset> dataset;
  std::vector<Forecast> slow;
  for (const auto& [name, title, recipe] : entrants) {
    if (!MayBeSlow(recipe, workload, table.Rows(), table.Columns())) continue;
    if (!dataset) dataset = MakeDataset(table, roles, context.Part(0));
    if (const auto seconds = ExpectSeconds(*dataset, recipe, workload, kLeastSeconds, context)) {
      slow.push_back({name, title, *seconds});
    }
  }
  return slow;
}

// The place of `name` among `names`.
uint32_t Pick(const char* option, const std::string& name, const auto& names) {
  const std::vector<std::string_view> choices(std::from_range, names);
  const auto found = std::ranges::find(choices, name);
  if (found != choices.end()) return static_cast<uint32_t>(found - choices.begin());
  throw BadOption(Format("{} must be {}, not {}.", option, ListAlternatives(choices), Quote(name)));
}

size_t PickResult(const evaluate::Evaluation& evaluation, const std::string& name) {
  return Pick("result", name,
              evaluation.results | std::views::transform(&evaluate::Result::entrant) |
                  std::views::transform(&evaluate::Entrant::name));
}

}  // namespace

Evaluation Evaluate(const TableHandle& table, const EvaluateOptions& options,
                    const Context& context) {
  std::vector<evaluate::Entrant> entrants = EntrantsOf(*table, options);
  evaluate::Design design = DesignOf(*table, options, context.Part(0.02));
  return Describe(Hold(evaluate::Evaluate(std::move(design), std::move(entrants), options.seed,
                                          context.Part(0.98))));
}

std::vector<Forecast> ForecastEvaluation(const TableHandle& table, const EvaluateOptions& options,
                                         const Context& context) {
  return ListSlow(EntrantsOf(*table, options), *table, options, WorkloadOf(*table, options),
                  context);
}

std::vector<Forecast> ForecastTraining(const TableHandle& table, const TrainOptions& options,
                                       const Context& context) {
  return ListSlow(Enter({Choose(options.model, options)}, options, *table), *table, options, {},
                  context);
}

Decisions Decide(const EvaluationHandle& evaluation, const DecideOptions& options) {
  const evaluate::Design& design = evaluation->design;
  const evaluate::Result& result = evaluation->results[PickResult(*evaluation, options.result)];
  const std::optional<learn::ThresholdRule> rule = RuleOf(options);
  if (!rule) return Describe(result.decisions, result.threshold, design.dataset);
  const double threshold = ChooseThreshold(result.curve, *rule);
  const std::vector<uint32_t> answers =
      learn::Decide(result.predictions.probabilities, design.dataset.positive, threshold);
  return Describe(evaluate::MeasureDecisions(answers, design.labels, design.Classes()), threshold,
                  design.dataset);
}

Table TestedRows(const EvaluationHandle& evaluation, const TestedRowsOptions& options,
                 const Context& context) {
  evaluate::RowFilter filter = {.results = Indices(evaluation->results.size() - 1),
                                .rule = RuleOf(options),
                                .misjudged = options.misjudged,
                                .features = options.features};
  const std::vector<std::string>& classes = evaluation->design.dataset.classes;
  if (options.result) filter.results = {PickResult(*evaluation, *options.result)};
  if (options.actual) filter.actual = Pick("actual", *options.actual, classes);
  if (options.predicted) filter.predicted = Pick("predicted", *options.predicted, classes);
  return Publish(evaluate::TestedRows(*evaluation, filter, context));
}

std::vector<evaluate::Importance> PermutationImportance(const EvaluationHandle& evaluation,
                                                        const ResultChoice& options,
                                                        const Context& context) {
  const learn::Recipe& recipe =
      evaluation->results[PickResult(*evaluation, options.result)].entrant.recipe;
  if (recipe.learner == nullptr) throw BadOption("The baseline uses no features.");
  return evaluate::PermutationImportance(*evaluation, recipe, context);
}

}  // namespace credence::jobs
