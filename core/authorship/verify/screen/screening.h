// What must be true of the texts before their styles are compared.
#pragma once

#include "core/authorship/verify/verdict.h"

namespace credence::authorship {

// A verdict that holds the texts to compare, and an obstacle if there is nothing sound to compare.
// Copied passages and repeated texts are taken out, and short known texts are joined.
Verdict Screen(const Problem& problem);

// Blocks the verdict unless both sides have this many words. `labels_help` says that labelled
// problems would allow fewer.
bool RequireWords(Verdict& verdict, size_t words, bool labels_help = false);

}  // namespace credence::authorship
