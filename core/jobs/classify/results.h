// What an evaluation reports. A null is a measure that is undefined on these rows.
#pragma once

#include "core/jobs/classify/recipes.h"

namespace credence::jobs {

using EvaluationHandle = Handle<const evaluate::Evaluation>;

// One class against the rest.
struct ClassMeasures : evaluate::ClassOutcome {
  std::string class_;
};

// The measures that depend on the threshold.
struct Decisions {
  // Null where the likeliest class wins. The folds' own thresholds are given as their median.
  Nullable<double> threshold;
  Matrix<uint32_t> confusion;  // Actual by predicted, in the order of `Evaluation.classes`.
  double accuracy;
  double balanced_accuracy;
  std::vector<ClassMeasures> per_class;
};

// What one fold's training gave.
struct FoldReport {
  MaybeNumber auc;
  Nullable<double> threshold;
  Values chosen;  // The values that `search` chose.
};

// One model's measures, over all tested rows together.
struct ModelResult : Decisions {
  struct Selected {
    std::string name;
    uint32_t folds;
  };
  struct Seconds {
    double fit;
    double score;
  };
  std::string name;     // Unique within the evaluation.
  std::string title;    // For people: the learner's title and any variant, or the name asked for.
  std::string model;    // A learner's id, or `majority` for the baseline.
  TrainOptions recipe;  // With the roles and a threshold, these make `train` fit what was tested.
  // With more than two classes, this and the next are means over the classes, each against the
  // rest.
  evaluate::Estimate auc;
  evaluate::Estimate average_precision;
  // Whether its AUC is above chance by more than luck, allowing for the number of models.
  bool beats_chance;
  double brier;
  // Errors of the probabilities, as Weka has them. The relative two are 1 for the baseline.
  double mae;
  double rmse;
  MaybeNumber rae;
  MaybeNumber rrse;
  evaluate::Curve curve;  // Of the positive class, thinned to a few hundred points.
  std::vector<evaluate::CalibrationBin> calibration;
  std::vector<FoldReport> folds;
  std::vector<Selected> selected;       // The features that `select` kept, and in how many folds.
  std::vector<TrainingFigure> summary;  // The first fold's.
  size_t cells;                         // How many memory cells the first fold's model has.
  Seconds seconds;                      // Summed over the folds.
};

// The first model's measures less the second's.
struct Comparison {
  std::string first;  // Names of results. The baseline can be the second.
  std::string second;
  evaluate::Difference auc;
  evaluate::Difference average_precision;
  evaluate::Difference accuracy;
};

struct Evaluation {
  EvaluationHandle handle;
  evaluate::Design::Kind design;
  uint32_t folds;  // 1 for a split or a test table.
  size_t rows;     // How many rows were tested.
  size_t
      repeated_rows;  // How many repeat an earlier one, and were kept on its side of every split.
  std::string target;
  std::vector<std::string> classes;
  std::string positive;
  std::vector<std::string> features;
  std::vector<ModelResult> results;  // In the order asked for.
  std::string best;                  // The name of the result with the highest AUC.
  // Always answers with the commonest class, and gives the class shares as probabilities.
  ModelResult baseline;
  std::vector<Comparison> comparisons;  // Every pair, once.
  std::vector<table::Exclusion> excluded;
  Warnings warnings;
};

Decisions Describe(const evaluate::Decisions& decisions, std::optional<double> threshold,
                   const table::Dataset& dataset);
Evaluation Describe(const EvaluationHandle& evaluation);

}  // namespace credence::jobs
