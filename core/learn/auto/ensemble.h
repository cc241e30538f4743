// Unlike learners, each calibrated on rows that it did not see, and their evidence fused.
#pragma once

#include <memory>

#include "core/learn/auto/plans.h"

namespace credence::learn::ensemble {

// The examples are unscaled. The model's scores, and its held-out ones, are probabilities at the
// examples' class shares. A very large table is sampled down to what fits in memory several times.
Fit FitEnsemble(const Examples& examples, const Options& options, Random random,
                const Context& context);

std::unique_ptr<const Model> LoadEnsemble(const Json& saved, const FeatureLayout& layout,
                                          uint32_t classes);

}  // namespace credence::learn::ensemble
