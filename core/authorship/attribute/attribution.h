// Which candidate, if any, wrote a text?
#pragma once

#include <span>
#include <string>
#include <vector>

#include "core/authorship/attribute/lineup.h"
#include "core/authorship/problem.h"
#include "core/base/warning.h"

namespace credence::authorship {

// The authors that `names` lists, or all if it is empty. Throws Error(kBadOption) for a name that
// is not in the corpus, and Error(kBadInput) if fewer than two authors have texts to learn from.
std::vector<Author> ChooseCandidates(std::span<const AuthoredText> corpus,
                                     std::span<const std::string> names);

// The candidates without this text, its copies, or the passages that it shares with them.
std::vector<Author> WithoutText(std::span<const Author> candidates, const Text& text);

struct Attribution {
  struct Ranked {
    std::string author;
    double probability;
  };
  std::vector<Ranked> ranking;  // Likeliest first. Empty if the text cannot be judged.
  double none = 0;              // The probability that no candidate wrote it.
  bool named = false;           // The first of the ranking is the answer.
  std::string headline;
  Warnings findings;
};

struct Attributions {
  std::vector<Attribution> texts;
  LineupRecord record;  // On the whole corpus, at the texts' median length.
};

// Judges each text alone. There is at least one.
Attributions Attribute(std::span<const Author> candidates, std::span<const TextPtr> texts,
                       const Context& context);

}  // namespace credence::authorship
