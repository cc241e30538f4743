#include "core/authorship/text/copying.h"

#include <algorithm>

namespace credence::authorship {
namespace {

constexpr size_t kRun = 10;

// Calls visit(key, first token, last token) for each run, by a rolling polynomial hash.
template <typename Visit>
void ForEachRun(std::span<const Token> tokens, Visit&& visit) {
  constexpr Key kBase = 0x9FB21C651E98DF25;
  Key base_to_run = 1;
  for (size_t i = 0; i < kRun; ++i) base_to_run *= kBase;

  Key key = 0;
  size_t words = 0;
  size_t first = 0;
  for (size_t last = 0; last < tokens.size(); ++last) {
    if (!tokens[last].IsWord()) continue;
    key = key * kBase + tokens[last].key;
    if (++words > kRun) key -= tokens[first++].key * base_to_run;
    while (!tokens[first].IsWord()) ++first;
    if (words >= kRun) visit(key, first, last);
  }
}

}  // namespace

void Phrases::Add(const Text& text) {
  ForEachRun(text.Tokens(), [&](Key key, size_t /*first*/, size_t /*last*/) { runs_.Add(key); });
}

TextPtr Phrases::RemoveFrom(const TextPtr& text) const {
  const std::span<const Token> tokens = text->Tokens();
  std::vector<Token> kept;
  size_t next = 0;
  ForEachRun(tokens, [&](Key key, size_t first, size_t last) {
    if (!runs_.Has(key)) return;
    for (; next < first; ++next) kept.push_back(tokens[next]);
    next = last + 1;
  });
  if (next == 0) return text;
  for (; next < tokens.size(); ++next) kept.push_back(tokens[next]);
  const size_t copied = text->Words() - CountWords(kept);
  return copied < std::max<size_t>(20, text->Words() / 100) ? text : text->Keep(std::move(kept));
}

}  // namespace credence::authorship
