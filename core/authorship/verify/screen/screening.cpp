#include "core/authorship/verify/screen/screening.h"

#include <algorithm>
#include <ranges>

#include "core/authorship/text/copying.h"
#include "core/authorship/text/language.h"
#include "core/authorship/wording.h"

namespace credence::authorship {
namespace {

constexpr size_t kFewestWords = 40;
constexpr size_t kShortKnown = 150;
constexpr size_t kMostKnowns = 40;

bool IsMostlyGone(const Text& rest, const Text& whole) { return 2 * rest.Words() < whole.Words(); }

void RemoveCopies(const Problem& problem, Verdict& verdict) {
  Phrases phrases;
  for (const TextPtr& text : problem.known) {
    const TextPtr rest = phrases.RemoveFrom(text);
    phrases.Add(*text);
    if (IsMostlyGone(*rest, *text)) {
      verdict.findings.push_back(wording::RepeatedKnown(text->Name()));
    } else if (text->Words() > 0) {
      verdict.compared.known.push_back(rest);
    }
  }

  const Text& whole = *problem.questioned;
  const auto twin = std::ranges::find(problem.known, whole.Fingerprint(), &Text::Fingerprint);
  if (twin != problem.known.end()) {
    return verdict.Block(wording::QuestionedIsKnown((*twin)->Name()));
  }
  const TextPtr& rest = verdict.compared.questioned = phrases.RemoveFrom(problem.questioned);
  if (rest == problem.questioned) return;
  const bool is_most = IsMostlyGone(*rest, whole);
  Obstacle copied = wording::Copied(whole.Words() - rest->Words(), whole.Words(), is_most);
  if (is_most) return verdict.Block(std::move(copied));
  verdict.findings.push_back(std::move(copied.finding));
}

std::vector<TextPtr> JoinShort(const std::vector<TextPtr>& texts) {
  const size_t enough =
      std::max(kShortKnown, texts.size() > kMostKnowns ? CountWords(texts) / kMostKnowns : 0);
  std::vector<std::vector<TextPtr>> groups;
  size_t words = enough;
  size_t left = CountWords(texts);
  for (const TextPtr& text : texts) {
    if (groups.empty() || (words >= enough && left >= kShortKnown)) {
      groups.emplace_back();
      words = 0;
    }
    groups.back().push_back(text);
    words += text->Words();
    left -= text->Words();
  }
  return {std::from_range, std::views::transform(groups, Text::Join)};
}

void CheckLanguages(Verdict& verdict) {
  const LetterPairs language(*verdict.compared.questioned);
  for (const TextPtr& text : verdict.compared.Texts()) {
    if (MixesLanguages(*text)) return verdict.Block(wording::MixedLanguages(text->Name()));
  }
  for (const TextPtr& text : verdict.compared.known) {
    if (language.IsSameLanguage(LetterPairs(*text))) continue;
    return verdict.Block(wording::OtherLanguage(text->Name()));
  }
}

}  // namespace

Verdict Screen(const Problem& problem) {
  Verdict verdict;
  verdict.compared = problem;
  if (!RequireWords(verdict, kFewestWords)) return verdict;
  verdict.compared.known.clear();
  RemoveCopies(problem, verdict);
  verdict.compared.known = JoinShort(verdict.compared.known);
  if (verdict.obstacle.empty() && RequireWords(verdict, kFewestWords)) CheckLanguages(verdict);
  return verdict;
}

bool RequireWords(Verdict& verdict, size_t words, bool labels_help) {
  const size_t questioned = verdict.compared.questioned->Words();
  const size_t known = CountWords(verdict.compared.known);
  if (std::min(questioned, known) >= words) return true;
  verdict.Block(wording::TooShort(questioned, known, words, labels_help));
  return false;
}

}  // namespace credence::authorship
