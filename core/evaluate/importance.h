// Which features a model leans on.
#pragma once

#include <string>
#include <vector>

#include "core/evaluate/evaluation.h"

namespace credence::evaluate {

// How far the AUC falls when a feature's values are shuffled among the tested rows.
struct Importance {
  std::string feature;
  double drop = 0;   // The mean fall in AUC.
  double error = 0;  // Its standard error, over folds and repeats.
};

// Permutation importance (Breiman, 2001) on each fold's tested rows, of which it takes a few
// thousand at most. It fits the folds again. Features that stand in for each other each seem
// unimportant. The most important comes first.
std::vector<Importance> PermutationImportance(const Evaluation& evaluation,
                                              const learn::Recipe& recipe, const Context& context);

}  // namespace credence::evaluate
