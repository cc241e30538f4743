// How long a method will take whose time grows faster than its rows.
#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>

#include "core/learn/train/training.h"

namespace credence::evaluate {

// So many fits, side by side. Each trains on and scores these shares of the labelled rows.
struct Workload {
  uint32_t fits = 1;
  double trained = 1;
  double scored = 0;
};

// Whether Learner::work is so large on a table of this shape that the run could take many seconds.
bool MayBeSlow(const learn::Recipe& recipe, const Workload& workload, size_t rows, size_t columns);

// Times the workload on ever larger samples, and scales the last time up by Learner::work. That
// takes a few seconds at most, and errs on the long side. Gives nothing once the expected time is
// under `least_seconds`, or if a sample fails: the run itself will then say why.
std::optional<double> ExpectSeconds(const table::Dataset& dataset, const learn::Recipe& recipe,
                                    const Workload& workload, double least_seconds,
                                    const Context& context);

}  // namespace credence::evaluate
