#include "core/authorship/text/markup.h"

#include <algorithm>

#include "core/authorship/text/tokenizer.h"

namespace credence::authorship {
namespace {

constexpr size_t kLongestQuotation = 600;  // In tokens. It bounds the harm of an unpaired mark.
constexpr size_t kLongestHeading = 12;     // In words.

constexpr Key MarkKey(char mark) { return Extend(kEmptyKey, mark); }

bool OpensQuotation(std::span<const Token> tokens, size_t at) {
  const bool spaced_before = tokens[at].spaced || tokens[at].starts_line;
  const bool spaced_after = tokens[at + 1].spaced;
  if (tokens[at].key == MarkKey('"')) return spaced_before || !spaced_after;
  // Otherwise it may be an apostrophe.
  return tokens[at].key == MarkKey('\'') && spaced_before && !spaced_after;
}

void MarkAll(std::span<Token> tokens) {
  for (Token& token : tokens) token.in_header = true;
}

// The tokens from `begin` up to the next one that starts a line or, if not `line`, a paragraph.
std::span<Token> RunFrom(std::span<Token> tokens, size_t begin, bool line) {
  size_t end = begin + 1;
  while (end < tokens.size() && !(line ? tokens[end].starts_line : tokens[end].starts_paragraph)) {
    ++end;
  }
  return tokens.subspan(begin, end - begin);
}

void MarkGutenberg(std::span<Token> tokens) {
  const Key start = KeyOf("start");
  const Key end = KeyOf("end");
  const Key gutenberg = KeyOf("gutenberg");
  for (size_t at = 0; at + 3 < tokens.size(); ++at) {
    if (!tokens[at].starts_line || tokens[at].key != MarkKey('*')) continue;
    const std::span<Token> line = RunFrom(tokens, at, true);
    if (line.size() < 4 || !std::ranges::contains(line, gutenberg, &Token::key)) continue;
    if (line[3].key == start) MarkAll(tokens.first(at + line.size()));
    if (line[3].key == end) return MarkAll(tokens.subspan(at));
  }
}

}  // namespace

void MarkQuotations(std::span<Token> tokens) {
  for (size_t open = 0; open + 1 < tokens.size(); ++open) {
    if (tokens[open].IsWord() || !OpensQuotation(tokens, open)) continue;
    const size_t limit = std::min(tokens.size(), open + kLongestQuotation);
    for (size_t close = open + 1; close < limit && !tokens[close].starts_paragraph; ++close) {
      if (tokens[close].key != tokens[open].key) continue;
      for (; open < close; ++open) tokens[open].quoted = true;
      tokens[close].quoted = true;
      break;
    }
  }
}

void MarkHeaders(std::span<Token> tokens) {
  size_t fields = 0;
  size_t at = 0;
  for (; at + 1 < tokens.size() && tokens[at + 1].key == MarkKey(':'); ++fields) {
    const size_t length = RunFrom(tokens, at, true).size();
    if ((at > 0 && tokens[at].starts_paragraph) || length > 60) break;
    at += length;
  }
  if (fields >= 2) MarkAll(tokens.first(at));

  for (at = 0; at < tokens.size();) {
    const std::span<Token> paragraph = RunFrom(tokens, at, false);
    if (paragraph.back().IsWord() && CountWords(paragraph) <= kLongestHeading) MarkAll(paragraph);
    at += paragraph.size();
  }
  MarkGutenberg(tokens);
}

TextPtr Omit(const TextPtr& text, Omissions omissions) {
  if (!omissions.quotations && !omissions.headers) return text;
  std::vector<Token> kept;
  std::ranges::copy_if(text->Tokens(), std::back_inserter(kept), [&](const Token& token) {
    return !(omissions.quotations && token.quoted) && !(omissions.headers && token.in_header);
  });
  return text->Keep(std::move(kept));
}

}  // namespace credence::authorship
