// Whether texts are in one language, without knowing any language.
#pragma once

#include <array>
#include <span>

#include "core/authorship/text/text.h"

namespace credence::authorship {

// How often each pair of letters occurs. Close relatives, such as Danish and Norwegian, or Chinese
// and Japanese, pass for one language.
class LetterPairs {
 public:
  LetterPairs() = default;
  LetterPairs(const Text& text, std::span<const Token> tokens);

  // Of the middle of a long text.
  explicit LetterPairs(const Text& text);

  void Add(const LetterPairs& other);

  // The cosine of the two distributions, corrected for sampling: near 1 within a language however
  // short the texts, and about 0.65 between two languages of one script.
  [[nodiscard]] double Likeness(const LetterPairs& other) const;

  [[nodiscard]] bool IsSameLanguage(const LetterPairs& other) const;

 private:
  void Summarise();

  std::array<float, 1024> counts_ = {};  // Hashed.
  double total_ = 0;
  double coincidences_ = 0;
};

// Whether about a sixth of the text or more is in another language than the rest.
bool MixesLanguages(const Text& text);

}  // namespace credence::authorship
