#include "core/authorship/explain/traits.h"

#include <algorithm>
#include <cmath>

#include "core/authorship/text/counter.h"
#include "core/numeric/quantile.h"

namespace credence::authorship {
namespace {

constexpr size_t kShown = 8;
constexpr size_t kCommonTokens = 80;  // Past these, words of the subject come in.

// Tokens, and pairs of tokens.
struct Usage {
  Counter counts;
  double words = 1e-9;

  [[nodiscard]] double Rate(Key key) const { return counts.Of(key) / words; }
};

struct Candidate {
  Key key;
  const Text* text;
  std::span<const Token> tokens;
};

// Calls visit(key, tokens).
template <typename Visit>
void ForEachPhrase(const Text& text, Visit&& visit) {
  const std::span<const Token> tokens = text.Tokens();
  for (size_t at = 0; at < tokens.size(); ++at) {
    visit(tokens[at].key, tokens.subspan(at, 1));
    if (at > 0) visit(PairKey(tokens[at - 1].key, tokens[at].key), tokens.subspan(at - 1, 2));
  }
}

Usage Count(std::span<const TextPtr> texts, const KeyIndex& wanted, const Context& context) {
  Usage usage;
  for (const TextPtr& text : texts) {
    usage.words += static_cast<double>(text->Words());
    ForEachPhrase(*text, [&](Key key, std::span<const Token> /*tokens*/) {
      if (wanted.Has(key)) usage.counts.Add(key);
    });
    context.Poll();
  }
  return usage;
}

// The commonest tokens among those that most of the texts use.
KeyIndex CommonTokens(std::span<const TextPtr> texts) {
  Counter counts;
  Counter users;
  for (const TextPtr& text : texts) {
    Counter own;
    for (const Token& token : text->Tokens()) own.Add(token.key);
    counts.Add(own);
    for (const Key key : own.Keys()) users.Add(key);
  }
  KeyIndex common;
  for (const uint32_t number : counts.Commonest(kCommonTokens)) {
    if (size_t{2} * users.Counts()[number] >= texts.size()) common.Add(counts.Keys()[number]);
  }
  return common;
}

}  // namespace

Habits FindHabits(const Problem& problem, std::span<const TextPtr> impostors,
                  const Context& context) {
  const KeyIndex common = CommonTokens(impostors);
  const auto is_style = [&](const Token& token) {
    if (token.kind == TokenKind::kNumber || !token.IsWord()) return !token.IsWord();
    return impostors.empty() ? token.is_short : common.Has(token.key);
  };
  KeyIndex keys;
  std::vector<Candidate> candidates;
  for (const TextPtr& text : problem.Texts()) {
    ForEachPhrase(*text, [&](Key key, std::span<const Token> tokens) {
      if (std::ranges::all_of(tokens, is_style) && keys.Add(key) == candidates.size()) {
        candidates.push_back({key, text.get(), tokens});
      }
    });
  }
  const Usage questioned = Count({&problem.questioned, 1}, keys, context);
  const Usage known = Count(problem.known, keys, context);
  const Usage others = Count(impostors, keys, context);

  // In about standard errors.
  const auto gap = [](const Usage& a, const Usage& b, Key key) {
    return 2 * (std::sqrt(a.Rate(key)) - std::sqrt(b.Rate(key))) /
           std::sqrt(1 / a.words + 1 / b.words);
  };
  std::vector<double> alike;
  std::vector<double> unlike;
  for (const auto& [key, text, tokens] : candidates) {
    const uint32_t fewer = std::min(questioned.counts.Of(key), known.counts.Of(key));
    const uint32_t more = std::max(questioned.counts.Of(key), known.counts.Of(key));
    const double apart = std::abs(gap(questioned, known, key));
    const double a = gap(questioned, others, key);
    const double b = gap(known, others, key);
    unlike.push_back(more >= 4 && apart > 2 ? apart : 0);
    if (apart > 2 || fewer < 2) {
      alike.push_back(0);
    } else if (impostors.empty()) {
      alike.push_back(tokens.size() == 2 ? fewer : 0);
    } else {
      alike.push_back(a * b > 0 ? std::min(std::abs(a), std::abs(b)) - 1 : 0);
    }
  }
  const auto list = [&](std::span<const double> scores) {
    std::vector<Habit> traits;
    for (const uint32_t index : numeric::Largest(scores, kShown)) {
      if (scores[index] <= 0) break;
      const auto& [key, text, tokens] = candidates[index];
      Habit& trait = traits.emplace_back();
      for (const Token& token : tokens) trait.phrase.push_back(text->Spell(token));
      trait.questioned = 1000 * questioned.Rate(key);
      trait.known = 1000 * known.Rate(key);
      if (!impostors.empty()) trait.others = 1000 * others.Rate(key);
    }
    return traits;
  };
  return {list(alike), list(unlike)};
}

}  // namespace credence::authorship
