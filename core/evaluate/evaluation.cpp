#include "core/evaluate/evaluation.h"

#include <algorithm>
#include <utility>

#include "core/base/indices.h"
#include "core/evaluate/stopwatch.h"
#include "core/numeric/quantile.h"
#include "core/select/balance.h"

namespace credence::evaluate {
namespace {

learn::Predictions RunFold(const Evaluation& evaluation, const learn::Recipe& recipe, uint32_t fold,
                           FoldReport& report, const Context& context) {
  const Design& design = evaluation.design;
  const Stopwatch clock;
  learn::Trained trained = TrainFold(design, recipe, fold, evaluation.seed, context.Part(0.9));
  const double fitted = clock.Seconds();
  learn::Pipeline& pipeline = trained.pipeline;
  const std::vector<uint32_t> places = design.TestedPlaces(fold);
  learn::Predictions predictions =
      pipeline.Predict(design.features, Gather(design.rows, places), context.Part(0.1));
  const double scored = clock.Seconds();
  report = {
      .auc = MeanAuc(predictions.probabilities, Gather(design.labels, places), pipeline.positive),
      .threshold = pipeline.threshold,
      .settings = std::move(pipeline.settings),
      .features = pipeline.encoder.Specs(),
      .summary = std::move(pipeline.summary),
      .warnings = std::move(trained.warnings),
      .cells = pipeline.model->MemoryCells().labels.size(),
      .fit_seconds = fitted,
      .score_seconds = scored - fitted};
  return predictions;
}

void RunFolds(Evaluation& evaluation, const Context& context) {
  const Design& design = evaluation.design;
  std::vector<learn::Predictions> parts(evaluation.results.size() * design.folds);
  const double bytes = learn::TrainingBytes(design.dataset, design.dataset.labelled.size());
  ParallelTasks(context, parts.size(), bytes, [&](size_t task, const Context& part) {
    Result& result = evaluation.results[task / design.folds];
    const auto fold = static_cast<uint32_t>(task % design.folds);
    try {
      parts[task] = RunFold(evaluation, result.entrant.recipe, fold, result.folds[fold], part);
    } catch (const Error& error) {
      if (error.Code() == ErrorCode::kCancelled) throw;
      throw Error(error.Code(), Format("{}: {}", result.entrant.name, error.what()),
                  error.Option());
    }
  });
  for (size_t index = 0; index < evaluation.results.size(); ++index) {
    learn::Predictions& all = evaluation.results[index].predictions;
    all = learn::Predictions(design.rows.size(), design.Classes());
    std::vector<size_t> next(design.folds);
    for (size_t place = 0; place < design.rows.size(); ++place) {
      const uint32_t fold = design.fold_of[place];
      all.CopyRow(place, parts[index * design.folds + fold], next[fold]++);
    }
  }
}

// The class shares are the same for every row. Shares that differed from fold to fold would rank
// the rows, and slightly worse than chance.
Result Baseline(const Design& design) {
  const std::vector<uint32_t> labels = design.kind == Design::Kind::kFolds
                                           ? design.labels
                                           : Gather(design.dataset.labels, design.TrainingRows(0));
  const std::vector<uint32_t> counts = learn::CountClasses(labels, design.Classes());
  const auto commonest = static_cast<size_t>(std::ranges::max_element(counts) - counts.begin());
  Result baseline = {.entrant = {"majority", "Always " + design.dataset.classes[commonest], {}},
                     .predictions = {design.rows.size(), design.Classes()}};
  Matrix<double>& probabilities = baseline.predictions.probabilities;
  for (size_t row = 0; row < probabilities.Rows(); ++row) {
    for (size_t of_class = 0; of_class < counts.size(); ++of_class) {
      probabilities(row, of_class) = counts[of_class] / static_cast<double>(labels.size());
    }
  }
  baseline.predictions.answers =
      learn::Decide(probabilities, design.dataset.positive, std::nullopt);
  return baseline;
}

struct Statistics {
  RankingStatistics ranking;
  Statistic accuracy;
};

Statistics Measure(const Design& design, Result& result) {
  const learn::Predictions& predictions = result.predictions;
  const Truth truth = {design.labels, design.groups, design.dataset.positive};
  Statistics statistics = {MeasureRanking(predictions.probabilities, truth),
                           MeasureAccuracy(predictions.answers, truth)};
  result.auc = Interval(statistics.ranking.auc);
  result.average_precision = Interval(statistics.ranking.average_precision);
  result.curve = learn::ClassCurve(predictions.probabilities, truth.labels, truth.positive);
  result.decisions = MeasureDecisions(predictions.answers, truth.labels, design.Classes());
  result.errors = MeasureErrors(predictions.probabilities, truth.labels);
  std::vector<double> thresholds;
  for (const FoldReport& fold : result.folds) {
    if (fold.threshold) thresholds.push_back(*fold.threshold);
  }
  if (!thresholds.empty()) result.threshold = numeric::Median(std::move(thresholds));
  return statistics;
}

std::vector<Comparison> CompareAll(const std::vector<Statistics>& all) {
  std::vector<Comparison> comparisons;
  for (size_t first = 0; first < all.size(); ++first) {
    for (size_t second = first + 1; second < all.size(); ++second) {
      const Statistics& a = all[first];
      const Statistics& b = all[second];
      comparisons.push_back({first, second, Subtract(a.ranking.auc, b.ranking.auc),
                             Subtract(a.ranking.average_precision, b.ranking.average_precision),
                             Subtract(a.accuracy, b.accuracy)});
    }
  }
  for (const auto measure :
       {&Comparison::auc, &Comparison::average_precision, &Comparison::accuracy}) {
    std::vector<Difference*> differences;
    differences.reserve(comparisons.size());
    for (Comparison& comparison : comparisons) differences.push_back(&(comparison.*measure));
    AdjustByHolm(std::move(differences));
  }
  return comparisons;
}

void RelateToBaseline(Evaluation& evaluation) {
  constexpr double kLevel = 0.05;
  std::vector<Result>& results = evaluation.results;
  const size_t entrants = results.size() - 1;
  for (Result& result : results) {
    result.relative_absolute_error = result.errors.mae / results.back().errors.mae;
    result.root_relative_squared_error = result.errors.rmse / results.back().errors.rmse;
  }
  for (const Comparison& comparison : evaluation.comparisons) {
    if (comparison.second != entrants) continue;
    Result& result = results[comparison.first];
    result.beats_chance =
        comparison.auc.value > 0 && comparison.auc.p * static_cast<double>(entrants) < kLevel;
    if (result.auc.value > results[evaluation.best].auc.value) evaluation.best = comparison.first;
  }
}

// Folds tend to repeat each other, so each entrant gives those of its first fold that has any.
Warnings GatherWarnings(const Evaluation& evaluation) {
  Warnings warnings = evaluation.design.dataset.warnings;
  for (const Result& result : evaluation.results) {
    const auto fold = std::ranges::find_if(
        result.folds, [](const FoldReport& report) { return !report.warnings.empty(); });
    if (fold == result.folds.end()) continue;
    for (const Warning& warning : fold->warnings) {
      warnings.push_back(warning.About(result.entrant.name));
    }
  }
  return warnings;
}

}  // namespace

learn::Trained TrainFold(const Design& design, const learn::Recipe& recipe, uint32_t fold,
                         uint64_t seed, const Context& context) {
  return learn::Train(design.dataset, design.TrainingRows(fold), recipe, Random(seed).Fork(fold),
                      context);
}

Evaluation Evaluate(Design design, std::vector<Entrant> entrants, uint64_t seed,
                    const Context& context) {
  const double cells = static_cast<double>(design.rows.size()) * (2 * design.Classes() + 6);
  context.RequireMemory(8 * cells * static_cast<double>(entrants.size() + 1), "The evaluation",
                        "Compare fewer models at once, or test on a split.");
  Evaluation evaluation = {.design = std::move(design), .seed = seed};
  for (Entrant& entrant : entrants) {
    evaluation.results.push_back(
        {std::move(entrant), std::vector<FoldReport>(evaluation.design.folds)});
  }
  RunFolds(evaluation, context.Part(0.98));
  evaluation.results.push_back(Baseline(evaluation.design));

  std::vector<Statistics> statistics(evaluation.results.size());
  ParallelFor(context, statistics.size(), 1, [&](size_t index, size_t) {
    statistics[index] = Measure(evaluation.design, evaluation.results[index]);
  });
  evaluation.comparisons = CompareAll(statistics);
  RelateToBaseline(evaluation);
  evaluation.warnings = GatherWarnings(evaluation);
  return evaluation;
}

std::vector<Entrant> WithVariants(const std::vector<Entrant>& entrants) {
  std::vector<Entrant> all;
  for (const auto& [name, title, given] : entrants) {
    learn::Recipe recipe = given;
    recipe.select.reset();
    recipe.containers.reset();
    all.push_back({name, title, recipe});
    for (const bool balanced : {false, true}) {
      for (const select::SelectMethod method :
           {select::SelectMethod::kTpp, select::SelectMethod::kTppFca}) {
        recipe.select = given.select.value_or(select::SelectOptions{});
        recipe.select->method = method;
        if (balanced)
          recipe.containers = given.containers.value_or(select::BalanceOptions{}.per_class);
        const bool tpp = method == select::SelectMethod::kTpp;
        all.push_back(
            {Format("{}+{}{}", name, tpp ? "tpp" : "tpp-fca", balanced ? "+balanced" : ""),
             Format("{}, {}{}", title, tpp ? "TPP" : "TPP+FCA", balanced ? ", balanced" : ""),
             recipe});
      }
    }
  }
  return all;
}

}  // namespace credence::evaluate
