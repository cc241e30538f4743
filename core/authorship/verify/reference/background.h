// Other people's texts, as a user gave them.
#pragma once

#include <span>
#include <vector>

#include "core/authorship/text/language.h"
#include "core/authorship/verify/verdict.h"

namespace credence::authorship {

// Those in one language.
struct Background {
  Basis basis = Basis::kReference;
  LetterPairs language;
  std::vector<TextPtr> texts;  // Distinct.
  std::vector<LabelledProblem> problems;

  // A labelled problem's texts, or an author's. A text is no impostor for a problem that shares a
  // text with every circle that holds it.
  std::vector<std::vector<TextPtr>> circles;

  // A number of tokens to which the texts must be cut to be a fair match for this problem, or
  // SIZE_MAX. Styles stand out more in long texts, so these would calibrate short ones wrongly.
  [[nodiscard]] size_t LengthFor(const Problem& problem) const;

  [[nodiscard]] Background CutTo(size_t tokens) const;
};

// One for each language. Texts that are too short to describe are left out.
std::vector<Background> SortLabelled(std::span<const LabelledProblem> problems);
std::vector<Background> SortReference(std::span<const AuthoredText> texts);

}  // namespace credence::authorship
