#include "core/authorship/problem.h"

#include <algorithm>

#include "core/authorship/text/counter.h"
#include "core/base/dictionary.h"

namespace credence::authorship {

std::vector<TextPtr> Problem::Texts() const {
  std::vector<TextPtr> texts = known;
  texts.push_back(questioned);
  return texts;
}

Origins::Origins(std::span<const TextPtr> texts) {
  for (const TextPtr& text : texts) Add(*text);
}

void Origins::Add(const Text& text) {
  keys_.insert(std::ranges::lower_bound(keys_, text.Origin()), text.Origin());
}

bool Origins::Has(const Text& text) const {
  return std::ranges::binary_search(keys_, text.Origin());
}

bool Origins::Overlaps(const Origins& other) const {
  return std::ranges::any_of(keys_,
                             [&](Key key) { return std::ranges::binary_search(other.keys_, key); });
}

std::vector<TextPtr> Distinct(std::span<const TextPtr> texts) {
  KeyIndex seen;
  std::vector<TextPtr> distinct;
  for (const TextPtr& text : texts) {
    if (seen.Add(text->Fingerprint()) == distinct.size()) distinct.push_back(text);
  }
  return distinct;
}

std::vector<Author> GroupByAuthor(std::span<const AuthoredText> texts) {
  Dictionary names;
  std::vector<Author> authors;
  for (const auto& [text, name] : texts) {
    if (name.empty()) continue;
    const uint32_t number = names.Add(name);
    if (number == authors.size()) authors.push_back({name, {}});
    authors[number].texts.push_back(text);
  }
  for (Author& author : authors) author.texts = Distinct(author.texts);
  return authors;
}

std::vector<LabelledProblem> PoseProblems(std::span<const Author> authors) {
  std::vector<LabelledProblem> problems;
  if (authors.size() < 3) return problems;
  size_t turn = 0;
  for (size_t index = 0; index < authors.size(); ++index) {
    const std::vector<TextPtr>& own = authors[index].texts;
    const size_t count = std::min<size_t>(own.size(), 12);
    for (size_t taken = 0; taken < count; ++taken, ++turn) {
      const size_t at = taken * own.size() / count;
      const auto pose = [&](const std::vector<TextPtr>& from, size_t available, bool same) {
        Problem problem{.known = {}, .questioned = own[at]};
        for (size_t i = 0; i < std::min(available, 1 + turn % 3); ++i) {
          problem.known.push_back(from[(at + 1 + i) % from.size()]);
        }
        if (available > 0) problems.push_back({std::move(problem), same});
      };
      pose(own, own.size() - 1, true);
      // A prime stride reaches authors who are not neighbours in the list.
      const Author& other =
          authors[(index + 1 + turn * 7919 % (authors.size() - 1)) % authors.size()];
      if (!Origins(own).Overlaps(Origins(other.texts))) {
        pose(other.texts, other.texts.size(), false);
      }
    }
  }
  return problems;
}

}  // namespace credence::authorship
