// What selecting features has to tell a user.
#pragma once

#include "core/base/warning.h"

namespace credence::select::wording {

inline Warning TooManyConcepts(size_t most) {
  return Warn({"too-many-concepts", "set"},
              "Only the first {} concepts were considered. Use fewer survivors, fewer bins or "
              "shorter rules.",
              most);
}

inline Warning NoRules() {
  return Warn({"no-rules"}, "No rule is typical of any class, so the ranking alone decided.");
}

}  // namespace credence::select::wording
