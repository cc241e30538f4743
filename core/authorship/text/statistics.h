// Plain figures about a text, and the passages in which a phrase occurs.
#pragma once

#include <span>
#include <string>
#include <vector>

#include "core/authorship/text/text.h"

namespace credence::authorship {

// The number of words in each sentence.
std::vector<uint32_t> SentenceLengths(std::span<const Token> tokens);

struct TextStatistics {
  struct Ranked {
    uint32_t rank;
    uint32_t count;
    std::string word;
  };

  size_t distinct_words = 0;
  size_t words_used_once = 0;
  size_t sentences = 0;
  double words_per_sentence = 0;
  std::vector<Ranked> zipf;  // At ranks that are evenly spaced on a logarithmic scale.
  double zipf_exponent = 0;  // Minus the least-squares slope of their logarithms.
};

TextStatistics DescribeText(const Text& text);

struct Passage {
  std::string before;
  std::string match;
  std::string after;
};

struct Passages {
  size_t count = 0;
  std::vector<Passage> shown;  // Spread over the text.
};

// `phrase` has at least one token, spelled as by Text::Spell.
Passages FindPassages(const Text& text, std::span<const std::string> phrase, size_t most);

// The text of tokens `begin` to `end` - 1, on one line.
std::string OneLine(const Text& text, size_t begin, size_t end);

}  // namespace credence::authorship
