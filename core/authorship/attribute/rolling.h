// Style along the length of a text.
#pragma once

#include <span>
#include <string>
#include <vector>

#include "core/authorship/problem.h"
#include "core/base/context.h"

namespace credence::authorship {

struct RollingStyle {
  struct Point {
    size_t word = 0;      // How many words come before it.
    std::string opening;  // The words that come next.
    // How far the commonest words before it are from those after it: about 1 by chance.
    double change = 0;
    bool is_break = false;
    std::vector<double> probabilities;  // Around it: for each candidate, then for none.
  };
  size_t window_words = 0;
  std::vector<std::string> candidates;
  std::vector<Point> points;  // None for a text of under 1,000 tokens.
};

// `candidates` may be empty. A break is a peak of change that stands well above the text's usual
// level, or a passage from one candidate to another; a change of scene or subject can make one too.
RollingStyle Roll(const Text& text, std::span<const Author> candidates, const Context& context);

}  // namespace credence::authorship
