// Giving every training row a score from a model that did not see it.
#pragma once

#include <functional>

#include "core/learn/learner.h"
#include "core/learn/train/folds.h"

namespace credence::learn {

// Labelled rows to be cut into inner folds. `groups` is as in Examples.
struct InnerFolds {
  std::span<const uint32_t> labels;
  uint32_t classes = 0;
  std::span<const uint32_t> groups;
  uint32_t folds = 0;
  double bytes_each = 0;  // The memory that one fold's fit may need.
};

// Fits to split.train, which has every class, and returns the scores of split.test.
using FoldScorer = std::function<Matrix<float>(const Split& split, Random, const Context&)>;

// A score for each row and class. A class of one row or one group cannot be held out, and is scored
// by a model that saw it; if that leaves fewer than two classes, the result is empty.
Matrix<float> CrossScores(const InnerFolds& rows, const FoldScorer& score, Random random,
                          const Context& context);

// The same settings with `calibrate` off.
Settings WithoutCalibration(const Learner& learner, Values settings);

// Learner::fit on the rows that the setting `balance` keeps. Where `calibrate` is on, the result's
// `held_out` has a row for every example, and so the natural class shares, unless CrossScores can
// give none.
Fit FitWithHeldOut(const Learner& learner, const Examples& examples, const Settings& settings,
                   Random random, const Context& context);

}  // namespace credence::learn
