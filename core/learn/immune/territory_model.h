// The immune learners' default model: a class's distance from a row is the FocusedMean over the
// territories of its memory cells. Scores are as in models.h.
#pragma once

#include <memory>

#include "core/learn/learner.h"

namespace credence::learn {

// The focus is the one that gives the best AUC on held-out training rows. A row's group can leave
// the territories at little cost, so the fit brings its own held-out scores.
Fit FitTerritories(const Cells& cells, const Examples& examples, const Settings& settings,
                   Random random, const Context& context);

std::unique_ptr<const Model> LoadTerritoryModel(const Json& saved, const FeatureLayout& layout,
                                                uint32_t classes);

}  // namespace credence::learn
