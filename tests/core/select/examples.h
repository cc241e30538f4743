// Data for the selection tests.
#pragma once

#include <string>

#include "core/base/format.h"
#include "core/base/random.h"
#include "core/table/roles.h"
#include "tests/core/support/tables.h"

namespace credence::select {

inline table::Dataset DatasetOf(const std::string& text, const table::RoleOptions& options = {}) {
  return table::MakeDataset(TableOf(text), options, Harness());
}

// Features 1 and 3 and the nominal 4 bear on the class, in that order; the others are noise.
inline table::Dataset Planted(uint32_t classes, uint64_t seed, int rows = 600) {
  Random random(seed);
  std::string text = "a,strong,b,weak,shade,c,class\n";
  for (int row = 0; row < rows; ++row) {
    const uint32_t label = random.Below(classes);
    const std::string weak =
        row % 20 == 0 ? "" : Format("{}", 1e6 * (1.2 * (label % 2) + random.Normal()));
    text += Format("{},{},{},{},{},{},k{}\n", random.Normal(), 2.0 * label + random.Normal(),
                   1e308 * random.Uniform(-1, 1), weak,
                   random.Uniform() < (label == 0 ? 0.7 : 0.3) ? "dark" : "pale", random.Uniform(),
                   label);
  }
  return DatasetOf(text);
}

}  // namespace credence::select
