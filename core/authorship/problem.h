// The question that verification answers, and what a user may bring to help with it.
#pragma once

#include <span>
#include <string>
#include <vector>

#include "core/authorship/text/text.h"

namespace credence::authorship {

struct Problem {
  std::vector<TextPtr> known;  // At least one.
  TextPtr questioned;

  // The known texts, then the questioned one.
  [[nodiscard]] std::vector<TextPtr> Texts() const;
};

struct LabelledProblem {
  Problem problem;
  bool same = false;
};

struct AuthoredText {
  TextPtr text;
  std::string author;  // Empty if unknown.
};

// Which whole texts something was made from.
class Origins {
 public:
  Origins() = default;
  explicit Origins(std::span<const TextPtr> texts);

  void Add(const Text& text);
  [[nodiscard]] bool Has(const Text& text) const;
  [[nodiscard]] bool Overlaps(const Origins& other) const;

 private:
  std::vector<Key> keys_;  // Ascending.
};

// The texts with distinct fingerprints, in order.
std::vector<TextPtr> Distinct(std::span<const TextPtr> texts);

struct Author {
  std::string name;
  std::vector<TextPtr> texts;  // Distinct.
};

// In order of first appearance. Texts with no author are left out.
std::vector<Author> GroupByAuthor(std::span<const AuthoredText> texts);

// For up to a dozen texts of each author, a problem against one to three more of that author's, if
// there are any, and one against another author's. None for fewer than three authors.
std::vector<LabelledProblem> PoseProblems(std::span<const Author> authors);

}  // namespace credence::authorship
