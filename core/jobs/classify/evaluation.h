// Comparing models on rows that they did not see.
#pragma once

#include "core/evaluate/importance.h"
#include "core/jobs/classify/results.h"

namespace credence::jobs {

// Give one of `folds`, `split` and `test` at most.
struct EvaluateOptions : table::RoleOptions, RecipeOptions {
  // By default the first of `listModels`.
  std::optional<std::vector<std::variant<std::string, ModelChoice>>> models;
  std::optional<Within<2, 100>> folds;      // Stratified folds; 10 by default.
  std::optional<Within<0.01, 0.99>> split;  // The share of rows to train on.
  // Labelled rows to test on. Columns, categories and classes are matched by name.
  TableHandle test = {};
  // Runs each model without selection, and after TPP and TPP+FCA, each balanced and not.
  bool variants = false;
  // Shuffles the labels first. A sound pipeline then has an AUC near 0.5.
  bool shuffle_labels = false;
};

// A model whose time grows faster than its rows, and that is expected to take over ten seconds.
struct Forecast {
  std::string name;
  std::string title;
  double
      seconds;  // From trials on samples of the rows, on this computer. It errs on the long side.
};

struct ResultChoice {
  std::string result;  // A result's name.
};

struct DecideOptions : ResultChoice, ThresholdOptions {};

// With no threshold option, each row has the answer that its own fold's threshold gave.
struct TestedRowsOptions : ThresholdOptions {
  std::optional<std::string> result;  // A result's name; by default all, one after another.
  // This and the next pick a cell, a row or a column of the confusion matrix.
  std::optional<std::string> actual;
  std::optional<std::string> predicted;
  bool misjudged = false;  // Only the wrong answers, the most confident first.
  bool features = false;   // Adds the feature columns.
};

// Tests every model on the same rows, beside the majority baseline.
Job<Evaluation> Evaluate(const TableHandle& table, const EvaluateOptions& options,
                         const Context& context);

// The models that will make `evaluate` slow, if any. It takes a few seconds where there are some.
Job<std::vector<Forecast>> ForecastEvaluation(const TableHandle& table,
                                              const EvaluateOptions& options,
                                              const Context& context);

// As `forecastEvaluation`, for `train`.
Job<std::vector<Forecast>> ForecastTraining(const TableHandle& table, const TrainOptions& options,
                                            const Context& context);

// A result's confusion matrix at another threshold. It refits nothing, so it can follow a slider.
Job<Decisions> Decide(const EvaluationHandle& evaluation, const DecideOptions& options);

// The predictions for tested rows, to be released by the caller: `row` (from 1), `fold`, `model`,
// `actual`, `predicted` and a probability such as `p_spam` for each class, then identifiers, then
// any belief, plausibility and conflict.
Job<Table> TestedRows(const EvaluationHandle& evaluation, const TestedRowsOptions& options,
                      const Context& context);

// Every feature, the most important first. It fits the result's models again.
Job<std::vector<evaluate::Importance>> PermutationImportance(const EvaluationHandle& evaluation,
                                                             const ResultChoice& options,
                                                             const Context& context);

}  // namespace credence::jobs
