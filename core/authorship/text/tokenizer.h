// Splitting a text into words and marks, in any script.
#pragma once

#include <string>
#include <vector>

#include "core/authorship/text/text.h"

namespace credence::authorship {

// A word is a run of letters and digits; each ideograph and each mark is a token of its own.
// - Hyphens inside a word are no part of its key. "Well-known", "wellknown" and either one broken
//   over two lines are then one word, so that no line end has to be guessed at.
// - An apostrophe before an English ending ("don't") is inside the word. Before other letters it
//   ends an elided word ("l'", "homme").
// - A ">" that opens a line is no token: it marks the line as quoted.
std::vector<Token> Tokenize(const std::string& content, const Alphabet& alphabet);

// The key of a token that Text::Spell spells so.
Key KeyOf(const std::string& spelling);

}  // namespace credence::authorship
