// Texts in tests, and simulated people who write them.
#pragma once

#include <string>
#include <vector>

#include "core/authorship/problem.h"

namespace credence::authorship {

// Knows ASCII, the Greek letters, "é" and the Chinese ideographs.
TextPtr TextOf(std::string content, std::string name = "text");

// Each token as Text::Spell has it, with a space between.
std::string Spelled(const Text& text);

// Has common words, marks and a sentence length of their own, around those of their genre. The
// rarer words of a text follow a topic that is drawn for it.
struct Writer {
  int number = 0;
  int genre = 0;
  int language = 0;

  // The same for the same arguments.
  [[nodiscard]] std::string Prose(int piece, int words = 400) const;
  [[nodiscard]] TextPtr Write(int piece, int words = 400) const;
};

// Two texts of one writer against a third of theirs, or against the next writer's.
LabelledProblem ProblemOf(Writer writer, bool same);

// `each` texts by each of some writers from `first` on, who are named by their numbers.
std::vector<AuthoredText> CorpusOf(Writer first, int writers, int each);

}  // namespace credence::authorship
