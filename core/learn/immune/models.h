// The papers' ways to judge a row by memory cells. Scores are shares. Under the setting `votes` =
// "hard" the winner has them all; otherwise each class has a share in inverse proportion to its
// distance from the row, and a class without cells has none.
#pragma once

#include <memory>

#include "core/learn/learner.h"

namespace credence::learn {

// The nearest cells judge a row, as many as the setting `neighbours` says. Hard votes go to the
// commonest class among them, the first in a tie. Graded, a class's distance is the mean over its
// own nearest cells, of which it has a number in proportion to its cells.
std::unique_ptr<const Model> MakeNeighbourModel(Cells cells, const Examples& examples,
                                                const Settings& settings);

// A class's distance is the mean over all its cells.
std::unique_ptr<const Model> MakeAvidityModel(Cells cells, const Examples& examples,
                                              const Settings& settings);

// Each class that has rows has one cell. Its distance is divided by the number of those rows.
std::unique_ptr<const Model> MakeCentroidModel(Cells cells, const Examples& examples,
                                               const Settings& settings);

// Any of these, or a model of territories.
std::unique_ptr<const Model> LoadImmuneModel(const Json& saved, const FeatureLayout& layout,
                                             uint32_t classes);

}  // namespace credence::learn
