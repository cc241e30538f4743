// Mass functions as JSON:
//
//   {"frame": ["a", "b", "c"],
//    "sources": [{"name": "First", "masses": {"a": 0.6, "a, b": 0.3, "*": 0.1}, "discount": 0.1}]}
//
// `frame`, `name` and `discount` are optional, and * is the whole frame. Masses may also be listed
// as [{"set": ["a", "b"], "mass": 0.3}].
#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "core/evidence/mass.h"

namespace credence::evidence {

struct MassFile {
  std::vector<std::string> frame;
  std::vector<std::string> names;  // One for each source.
  std::vector<Mass> sources;       // At least one, each with its discount applied.
};

// Throws Error(kBadInput), which names the source and the set, or Error(kTooLarge).
MassFile ParseMassFile(std::string_view text);

}  // namespace credence::evidence
