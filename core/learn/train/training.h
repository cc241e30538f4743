// Fitting a whole pipeline to some rows of a dataset. No step looks at any other row.
#pragma once

#include <cstdint>
#include <map>
#include <memory>
#include <optional>
#include <span>
#include <string>
#include <vector>

#include "core/base/warning.h"
#include "core/learn/pipeline.h"
#include "core/learn/train/threshold.h"
#include "core/select/select.h"
#include "core/table/dataset.h"

namespace credence::learn {

// Values to try, by parameter name.
using SearchSpace = std::map<std::string, std::vector<ParameterValue>, std::less<>>;

struct Recipe {
  const Learner* learner = nullptr;
  Preset preset = Preset::kDefault;  // What the settings and the selection started from.
  Values settings = {};              // A value for every parameter, as Settings::All gives them.
  SearchSpace search = {};
  std::optional<select::SelectOptions> select = std::nullopt;

  // Balanced containers: BalanceOptions::per_class, and the column that ranks the rows, if any.
  std::optional<uint32_t> containers = std::nullopt;
  std::shared_ptr<const table::Column> confidence = nullptr;

  ThresholdRule threshold = {};
};

// The recipe's settings under each combination of the values to try. Throws Error(kBadOption) for a
// value out of range, or for too many combinations.
std::vector<Values> Candidates(const Recipe& recipe);

struct Trained {
  Pipeline pipeline;
  Warnings warnings;
};

// About how much memory Train needs.
double TrainingBytes(const table::Dataset& dataset, size_t rows);

// In order: parameter search, feature selection, containers, imputation, scaling, the learner, then
// calibration and a threshold from scores of held-out rows. `rows` are ascending and labelled.
// Throws Error(kBadInput) if they are all of one class.
Trained Train(const table::Dataset& dataset, std::span<const uint32_t> rows, const Recipe& recipe,
              Random random, const Context& context);

}  // namespace credence::learn
