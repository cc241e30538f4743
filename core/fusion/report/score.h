// A fusion against the truth. Items whose answers it was given are left out.
#pragma once

#include <cstddef>
#include <span>
#include <string>
#include <vector>

#include "core/base/fields.h"
#include "core/base/matrix.h"
#include "core/base/warning.h"
#include "core/fusion/fusion.h"
#include "core/numeric/ratio.h"

namespace credence::fusion {

// The rows of the confusion matrix: the classes, then true values that no vote names, then
// "undecided" if the truth has it.
struct TruthRows {
  std::vector<std::string> names;
  std::vector<size_t> of_level = {};  // For each of the truth's spellings.
  size_t definite = 0;                // The rows before "undecided".
};

// Throws Error(kBadInput) past kMaxLabels spellings.
TruthRows NameTruth(const Vocabulary& words, const Dictionary& levels);

// Fused scores against true ones: Tables 6 and 7 of Chatterjee and Siami Namin (2021), by the
// standard definitions.
struct ScoreFit {
  size_t items = 0;
  // The sum of (fused - true)^2 / true, where true is not 0.
  MaybeNumber chi_squared = numeric::kUndefined;
  MaybeNumber relative_error = numeric::kUndefined;  // The mean of |fused - true| / true, likewise.
  MaybeNumber r_squared = numeric::kUndefined;
  Nullable<double> pearson;
  Nullable<double> kendall;
  Nullable<double> spearman;
};

ScoreFit FitScores(std::span<const double> fused, std::span<const double> truth);

// One true value against the rest, for `best`.
struct TrueClass : numeric::ClassRates {
  std::string name;
  size_t items = 0;
  // Its row of the confusion matrix: its items by `best`, in each class and then in none.
  std::vector<size_t> best;
  ScoreFit fit;
};

// `best` against the truth. An item in total conflict counts as wrong.
struct FusionScore {
  size_t items = 0;  // Those whose truth is a class, less the `given` ones: gold or settled.
  size_t given = 0;
  MaybeNumber accuracy = numeric::kUndefined;
  // Expected, over ten equal bins of probability.
  MaybeNumber calibration_error = numeric::kUndefined;
  std::vector<TrueClass> classes;  // The votes' classes, then the truth's other values.
  ScoreFit fit;
};

struct Score : FusionScore {
  // For each item: 1 if `best` is right, 0 if it is wrong, -1 if it is not scored.
  std::vector<int8_t> outcomes;
  Warnings warnings;
};

// Throws Error(kBadInput) if no true value is a class of the votes.
Score ScoreFusion(const Fusion& fusion, const Keyed& truth);

}  // namespace credence::fusion
