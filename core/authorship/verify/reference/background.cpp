#include "core/authorship/verify/reference/background.h"

#include <algorithm>
#include <bit>

#include "core/base/indices.h"

namespace credence::authorship {
namespace {

constexpr size_t kMostLanguages = 16;
constexpr size_t kMostProblems = 1000;

// With fewer, leaving out a problem's two authors leaves one or two as impostors, and any two texts
// look alike for not being theirs.
constexpr double kFewestAuthors = 4;

// As many authors with equal shares of the texts would coincide as often as these do.
double EffectiveNumber(std::span<const Author> authors) {
  double texts = 0;
  double squares = 0;
  for (const Author& author : authors) {
    const auto count = static_cast<double>(author.texts.size());
    texts += count;
    squares += count * count;
  }
  return texts * texts / std::max(1.0, squares);
}

bool IsTooShort(const TextPtr& text) { return text->Words() < 30; }

// The place of the text's language in the list, which grows if need be and if it may.
size_t LanguageOf(const Text& text, Basis basis, std::vector<Background>& backgrounds) {
  const LetterPairs pairs(text);
  for (size_t index = 0; index < backgrounds.size(); ++index) {
    if (!backgrounds[index].language.IsSameLanguage(pairs)) continue;
    backgrounds[index].language.Add(pairs);
    return index;
  }
  if (backgrounds.size() == kMostLanguages) return kMostLanguages;
  backgrounds.emplace_back().basis = basis;
  backgrounds.back().language = pairs;
  return backgrounds.size() - 1;
}

// Without repeats and scraps. False if nothing sound is left to learn from.
bool Tidy(Problem& problem) {
  problem.known = Distinct(problem.known);
  std::erase_if(problem.known, IsTooShort);
  return !problem.known.empty() && !IsTooShort(problem.questioned) &&
         !Origins(problem.known).Has(*problem.questioned);
}

}  // namespace

size_t Background::LengthFor(const Problem& problem) const {
  size_t known = 0;
  for (const TextPtr& text : problem.known) known += text->Tokens().size();
  const size_t length = std::min(known, problem.questioned->Tokens().size());
  const auto far_longer = std::ranges::count_if(
      texts, [&](const TextPtr& text) { return text->Tokens().size() > 2 * length; });
  const bool cut = 4 * static_cast<size_t>(far_longer) > 3 * texts.size();
  return cut ? std::bit_ceil(length - length / 4) : SIZE_MAX;
}

Background Background::CutTo(size_t tokens) const {
  Background cut = *this;
  const auto shorten = [&](TextPtr& text) {
    if (text->Tokens().size() > tokens) text = text->Middle(tokens);
  };
  std::ranges::for_each(cut.texts, shorten);
  cut.texts = Distinct(cut.texts);
  for (LabelledProblem& labelled : cut.problems) {
    std::ranges::for_each(labelled.problem.known, shorten);
    shorten(labelled.problem.questioned);
  }
  return cut;
}

std::vector<Background> SortLabelled(std::span<const LabelledProblem> problems) {
  std::vector<Background> backgrounds;
  for (LabelledProblem labelled : problems) {
    if (!Tidy(labelled.problem)) continue;
    const size_t at = LanguageOf(*labelled.problem.questioned, Basis::kLabelled, backgrounds);
    if (at < backgrounds.size()) backgrounds[at].problems.push_back(std::move(labelled));
  }
  for (Background& background : backgrounds) {
    background.problems = TakeEvenly(background.problems, kMostProblems);
    for (const LabelledProblem& labelled : background.problems) {
      const auto& circle = background.circles.emplace_back(labelled.problem.Texts());
      background.texts.append_range(circle);
    }
    background.texts = Distinct(background.texts);
  }
  return backgrounds;
}

std::vector<Background> SortReference(std::span<const AuthoredText> texts) {
  std::vector<Background> backgrounds;
  std::vector<std::vector<AuthoredText>> sorted(kMostLanguages + 1);
  for (const AuthoredText& authored : texts) {
    if (IsTooShort(authored.text)) continue;
    sorted[LanguageOf(*authored.text, Basis::kReference, backgrounds)].push_back(authored);
  }
  for (size_t at = 0; at < backgrounds.size(); ++at) {
    Background& background = backgrounds[at];
    for (const AuthoredText& authored : sorted[at]) background.texts.push_back(authored.text);
    background.texts = Distinct(background.texts);
    std::vector<Author> authors = GroupByAuthor(sorted[at]);
    if (EffectiveNumber(authors) < kFewestAuthors) continue;
    background.problems = PoseProblems(TakeEvenly(authors, 150));
    std::erase_if(background.problems, [](LabelledProblem& it) { return !Tidy(it.problem); });
    if (background.problems.size() > kMostProblems) background.problems.resize(kMostProblems);
    for (Author& author : authors) background.circles.push_back(std::move(author.texts));
  }
  return backgrounds;
}

}  // namespace credence::authorship
