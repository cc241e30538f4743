#include "core/authorship/attribute/attribution.h"

#include <algorithm>
#include <bit>
#include <map>

#include "core/authorship/text/copying.h"
#include "core/authorship/text/language.h"
#include "core/authorship/wording.h"
#include "core/base/error.h"
#include "core/base/format.h"
#include "core/numeric/quantile.h"

namespace credence::authorship {
namespace {

constexpr size_t kFewestWords = 100;

// Why the text cannot be judged, or nothing.
std::optional<Warning> FindObstacle(const Text& text, std::span<const Author> candidates) {
  if (text.Words() < kFewestWords) return wording::TooShortToAttribute(text.Words(), kFewestWords);
  if (candidates.size() < 2) return wording::NoCandidatesLeft();
  if (MixesLanguages(text)) return wording::MixesLanguages();
  const LetterPairs language(text);
  for (const Author& author : candidates) {
    const auto matches = [&](const TextPtr& it) {
      return language.IsSameLanguage(LetterPairs(*it));
    };
    if (std::ranges::none_of(author.texts, matches)) return wording::ForeignTo(author.name);
  }
  return std::nullopt;
}

// Says so if the text's halves are clearly two candidates'.
std::optional<Warning> SharedWork(const Lineup& lineup, std::span<const Author> candidates,
                                  const Text& text) {
  const auto author_of = [&](std::span<const Token> part) {
    return Named(lineup.Probabilities(*text.Keep({part.begin(), part.end()})), kClearProbability);
  };
  const size_t half = text.Tokens().size() / 2;
  const std::optional<size_t> first = author_of(text.Tokens().first(half));
  const std::optional<size_t> second = author_of(text.Tokens().last(half));
  if (!first || !second || first == second) return std::nullopt;
  return wording::MixedAuthors(candidates[*first].name, candidates[*second].name);
}

void Withhold(const Warning& reason, Attribution& result) {
  result.headline = reason.message;
  result.findings.push_back(reason);
}

void Rank(const Lineup& lineup, std::span<const Author> candidates, const Text& text,
          Attribution& result) {
  if (const std::optional<Warning> finding = SharedWork(lineup, candidates, text)) {
    return Withhold(*finding, result);
  }
  const std::vector<double> probabilities = lineup.Probabilities(text);
  for (const uint32_t at :
       numeric::Largest(std::span(probabilities).first(candidates.size()), SIZE_MAX)) {
    result.ranking.push_back({candidates[at].name, probabilities[at]});
  }
  result.none = probabilities.back();
  result.named = Named(probabilities).has_value();
  const auto& [author, probability] = result.ranking.front();
  if (result.named) {
    result.headline = wording::Likeliest(author, probability, probability >= kClearProbability);
  } else if (result.none > 0.5) {
    result.headline = wording::Likeliest("", result.none, result.none >= kClearProbability);
  } else {
    result.headline = wording::kNoneLikely;
  }
}

// Texts of about one length share a lineup.
size_t LengthClass(size_t tokens) { return std::bit_ceil(tokens - tokens / 4); }

}  // namespace

std::vector<Author> ChooseCandidates(std::span<const AuthoredText> corpus,
                                     std::span<const std::string> names) {
  std::vector<Author> authors = GroupByAuthor(corpus);
  std::vector<std::string_view> present;
  for (const Author& author : authors) {
    if (present.size() < 20) present.push_back(author.name);
  }
  if (authors.empty()) {
    throw BadInput(
        "The corpus names no authors. Put each author's texts in a folder of their own, "
        "or name the files like Author_Title.txt.");
  }
  for (const std::string& name : names) {
    if (std::ranges::contains(authors, name, &Author::name)) continue;
    throw BadOption(
        Format("The corpus has no author {}. Use {}{}.", Quote(name),
               present.size() < authors.size() ? "a name such as " : "", ListAlternatives(present)),
        "candidates");
  }
  std::erase_if(authors, [&](const Author& author) {
    return !names.empty() && !std::ranges::contains(names, author.name);
  });
  for (Author& author : authors) {
    std::erase_if(author.texts, [](const TextPtr& text) { return text->Words() < 30; });
    if (CountWords(author.texts) >= kFewestWords) continue;
    throw BadInput(Format("{} has under {} words to learn from. Add texts, or leave this candidate "
                          "out.",
                          Quote(author.name), kFewestWords),
                   "candidates");
  }
  if (authors.size() < 2) {
    throw BadInput("Attribution needs two or more candidates. With one, use verification.",
                   "candidates");
  }
  return authors;
}

std::vector<Author> WithoutText(std::span<const Author> candidates, const Text& text) {
  Phrases phrases;
  phrases.Add(text);
  std::vector<Author> others;
  for (const auto& [name, texts] : candidates) {
    Author author{name, {}};
    for (const TextPtr& whole : texts) {
      if (whole->Origin() == text.Origin()) continue;
      const TextPtr rest = phrases.RemoveFrom(whole);
      if (2 * rest->Words() >= whole->Words()) author.texts.push_back(rest);
    }
    if (!author.texts.empty()) others.push_back(std::move(author));
  }
  return others;
}

Attributions Attribute(std::span<const Author> candidates, std::span<const TextPtr> texts,
                       const Context& context) {
  const double share = 1 / static_cast<double>(texts.size() + 1);
  std::map<size_t, Lineup> of_whole_corpus;
  const auto whole = [&](size_t tokens, const Context& part) -> const Lineup& {
    const size_t length = LengthClass(std::max(tokens, kFewestWords));
    const std::vector<Author> authors(std::from_range, candidates);
    return of_whole_corpus.try_emplace(length, authors, length, part).first->second;
  };
  std::vector<double> lengths;
  for (const TextPtr& text : texts) lengths.push_back(static_cast<double>(text->Tokens().size()));
  Attributions results{
      {}, whole(static_cast<size_t>(numeric::Median(lengths)), context.Part(share)).Record()};

  for (const TextPtr& text : texts) {
    const Context part = context.Part(share);
    part.Poll();
    Attribution& result = results.texts.emplace_back();
    const std::vector<Author> others = WithoutText(candidates, *text);
    if (const std::optional<Warning> obstacle = FindObstacle(*text, others)) {
      Withhold(*obstacle, result);
    } else if (std::ranges::equal(others, candidates, {}, &Author::texts, &Author::texts)) {
      Rank(whole(text->Tokens().size(), part), others, *text, result);
    } else {
      result.findings.push_back(wording::InCorpus());
      Rank(Lineup(others, LengthClass(text->Tokens().size()), part), others, *text, result);
    }
  }
  return results;
}

}  // namespace credence::authorship
