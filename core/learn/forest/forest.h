// A forest of extremely randomised trees, each grown on a sample of the rows.
#pragma once

#include <cstdint>
#include <memory>

#include "core/learn/learner.h"

namespace credence::learn::forest {

struct Options {
  size_t trees = 300;
  size_t candidates = 0;  // Columns tried at a node; 0 for the root of their number.
  size_t thresholds = 1;  // Drawn for each of them; below 256.
  size_t leaf_rows = 2;
  double sample = 0.7;        // The share of the rows that a tree sees; above 0 and up to 1.
  size_t tree_rows = 100000;  // About the most that it sees. The largest classes give way first.

  // Above 0, a tree sees at most this many rows of the largest class for each row of the others
  // (Chen, Liaw and Breiman, 2004). It counts as at least 1.
  double majority = 3;

  bool weigh_classes = true;
  bool hold_out = false;
};

// Scores are the mean of the trees' votes. Groups are sampled whole, so with options.hold_out a row
// is scored by trees that saw none of its group, provided that there are enough of them.
Fit FitForest(const Examples& examples, const Options& options, Random random,
              const Context& context);

std::unique_ptr<const Model> LoadForest(const Json& saved, const FeatureLayout& layout,
                                        uint32_t classes);

}  // namespace credence::learn::forest
