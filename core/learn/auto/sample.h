// Bounding the cost of a fit on a large table.
#pragma once

#include <functional>

#include "core/learn/learner.h"
#include "core/learn/train/folds.h"

namespace credence::learn::ensemble {

// Puts whole groups in `train`: about `rows` rows of them, and at least one of each class.
Split SampleGroups(const Examples& examples, size_t rows, Random random);

// Calls `fit` on such a sample. If that gives held-out scores, the model adds those of the rest.
Fit FitOnSample(const Examples& examples, size_t rows,
                const std::function<Fit(const Examples&, const Context&)>& fit, Random random,
                const Context& context);

}  // namespace credence::learn::ensemble
