// Testing recipes on the same rows, beside the majority baseline.
#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "core/base/warning.h"
#include "core/evaluate/design.h"
#include "core/evaluate/measures.h"
#include "core/evaluate/statistic.h"
#include "core/learn/train/training.h"

namespace credence::evaluate {

struct Entrant {
  std::string name;   // Unique within an evaluation.
  std::string title;  // For people.
  learn::Recipe recipe;
};

// What is kept of one fold's pipeline.
struct FoldReport {
  double auc = 0;
  std::optional<double> threshold;
  Values settings;
  std::vector<table::ColumnSpec> features;
  std::vector<learn::Figure> summary;
  Warnings warnings;
  size_t cells = 0;
  double fit_seconds = 0;
  double score_seconds = 0;
};

// One entrant's predictions for all tested rows, and their measures.
struct Result {
  Entrant entrant;  // The baseline's recipe has no learner.
  std::vector<FoldReport> folds = {};
  learn::Predictions predictions = {};
  std::vector<numeric::RocPoint> curve = {};  // Of the positive class.

  std::optional<double> threshold = std::nullopt;  // The median of the folds'.
  Decisions decisions = {};
  Errors errors = {};
  double relative_absolute_error = 0;
  double root_relative_squared_error = 0;
  Estimate auc = {};
  Estimate average_precision = {};

  // Whether the AUC is above the baseline's at the 5% level, divided among the entrants.
  bool beats_chance = false;
};

// The first result's measures less the second's.
struct Comparison {
  size_t first = 0;
  size_t second = 0;
  Difference auc = {};
  Difference average_precision = {};
  Difference accuracy = {};
};

struct Evaluation {
  Design design;
  uint64_t seed = 0;
  std::vector<Result> results = {};  // The entrants' in order, then the baseline's.
  size_t best = 0;                   // The entrant with the highest AUC.
  std::vector<Comparison> comparisons = {};
  Warnings warnings = {};
};

// A fold's pipeline depends on the seed, but not on the other entrants or the number of threads.
learn::Trained TrainFold(const Design& design, const learn::Recipe& recipe, uint32_t fold,
                         uint64_t seed, const Context& context);

Evaluation Evaluate(Design design, std::vector<Entrant> entrants, uint64_t seed,
                    const Context& context);

// Each entrant as it is without selection, then after each of the two selections, then after each
// with balanced containers too. The entrant's own count of features and size of containers hold.
std::vector<Entrant> WithVariants(const std::vector<Entrant>& entrants);

}  // namespace credence::evaluate
