#include "core/authorship/text/statistics.h"

#include <algorithm>
#include <cmath>

#include "core/authorship/text/counter.h"
#include "core/authorship/text/tokenizer.h"
#include "core/base/indices.h"

namespace credence::authorship {
namespace {

double ZipfExponent(std::span<const TextStatistics::Ranked> points) {
  double x = 0, y = 0, xx = 0, xy = 0;
  for (const auto& point : points) {
    x += std::log(point.rank);
    y += std::log(point.count);
    xx += std::log(point.rank) * std::log(point.rank);
    xy += std::log(point.rank) * std::log(point.count);
  }
  const auto n = static_cast<double>(points.size());
  return n < 2 ? 0 : (x * y - n * xy) / (n * xx - x * x);
}

}  // namespace

std::vector<uint32_t> SentenceLengths(std::span<const Token> tokens) {
  std::vector<uint32_t> lengths = {0};
  for (const Token& token : tokens) {
    lengths.back() += token.IsWord();
    if (token.kind == TokenKind::kStop && lengths.back() > 0) lengths.push_back(0);
  }
  if (lengths.back() == 0) lengths.pop_back();
  return lengths;
}

TextStatistics DescribeText(const Text& text) {
  Counter words;
  std::vector<const Token*> examples;
  for (const Token& token : text.Tokens()) {
    if (token.IsWord() && words.Add(token.key) == examples.size()) examples.push_back(&token);
  }
  TextStatistics statistics;
  statistics.distinct_words = examples.size();
  statistics.words_used_once = static_cast<size_t>(std::ranges::count(words.Counts(), 1U));
  statistics.sentences = SentenceLengths(text.Tokens()).size();
  statistics.words_per_sentence = static_cast<double>(text.Words()) /
                                  static_cast<double>(std::max<size_t>(1, statistics.sentences));
  const std::vector<uint32_t> order = words.Commonest(examples.size());
  for (uint32_t rank = 1; rank <= order.size(); rank += 1 + rank / 8) {
    const uint32_t word = order[rank - 1];
    statistics.zipf.push_back({rank, words.Counts()[word], text.Spell(*examples[word])});
  }
  statistics.zipf_exponent = ZipfExponent(statistics.zipf);
  return statistics;
}

std::string OneLine(const Text& text, size_t begin, size_t end) {
  std::string line;
  for (const Token& token : text.Tokens().subspan(begin, end - begin)) {
    if (token.spaced && !line.empty()) line += ' ';
    std::ranges::copy_if(text.Excerpt(token, token), std::back_inserter(line),
                         [](unsigned char byte) { return byte > ' '; });
  }
  return line;
}

Passages FindPassages(const Text& text, std::span<const std::string> phrase, size_t most) {
  constexpr size_t kContext = 12;
  std::vector<Key> keys;
  for (const std::string& spelling : phrase) keys.push_back(KeyOf(spelling));
  const std::span<const Token> tokens = text.Tokens();
  std::vector<size_t> starts;
  for (size_t at = 0; at + keys.size() <= tokens.size(); ++at) {
    if (std::ranges::equal(tokens.subspan(at, keys.size()), keys, {}, &Token::key)) {
      starts.push_back(at);
    }
  }
  Passages passages{.count = starts.size(), .shown = {}};
  const auto space = [&](size_t at) { return at < tokens.size() && tokens[at].spaced ? " " : ""; };
  for (const size_t begin : TakeEvenly(starts, most)) {
    const size_t end = begin + keys.size();
    passages.shown.push_back(
        {.before = OneLine(text, begin - std::min(begin, kContext), begin) + space(begin),
         .match = OneLine(text, begin, end),
         .after = space(end) + OneLine(text, end, std::min(tokens.size(), end + kContext))});
  }
  return passages;
}

}  // namespace credence::authorship
