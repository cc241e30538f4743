// Which models an ensemble fits, and with what settings.
#pragma once

#include <vector>

#include "core/learn/auto/member.h"

namespace credence::learn::ensemble {

struct Options {
  size_t trees = 300;  // In a forest, at most; at least 50, so that rows can be held out.
  bool derive = true;  // Whether some members also see the columns of contrasts.h and spikes.h.
  bool tune = true;    // Whether the twin SVM's gamma and ridge are searched for.
};

// Two twin SVMs, an immune learner and three forests. The forests differ in how smooth and how
// greedy they are, so fitting their factors in the pool tunes them. `rich` is `plain` if no column
// is derived.
std::vector<Plan> ChoosePlans(const Examples& plain, const Examples& rich, const Options& options,
                              Random random, const Context& context);

}  // namespace credence::learn::ensemble
