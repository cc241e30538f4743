// The habits that speak most for and against one author. They illustrate a verdict, which rests on
// thousands of such rates.
#pragma once

#include <optional>
#include <span>
#include <string>
#include <vector>

#include "core/authorship/problem.h"
#include "core/base/context.h"

namespace credence::authorship {

// A word, a mark or a pair of them, with its uses for each 1,000 words.
struct Habit {
  std::vector<std::string> phrase;
  double questioned = 0;
  double known = 0;
  std::optional<double> others;
};

struct Habits {
  // With impostors, where both sides depart from them in the same way. Without, the pairs of words
  // that both use most, which may be common to all writers.
  std::vector<Habit> alike;
  std::vector<Habit> unlike;
};

// Looks only at marks and at the commonest words of the impostors or, with none, short ones.
Habits FindHabits(const Problem& problem, std::span<const TextPtr> impostors,
                  const Context& context);

}  // namespace credence::authorship
