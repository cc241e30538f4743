#include "core/authorship/text/language.h"

#include <algorithm>
#include <cmath>
#include <vector>

namespace credence::authorship {

LetterPairs::LetterPairs(const Text& text, std::span<const Token> tokens) {
  const Alphabet& alphabet = text.Characters();
  uint32_t before = ' ';
  const auto add = [&](uint32_t letter) {
    ++counts_[(before * 0x01000193 + letter) * 0x9E3779B1 >> 22];
    before = letter;
  };
  for (const Token& token : tokens) {
    // Ideographs are too many for pairs of them to recur, so they are all one letter.
    if (token.kind == TokenKind::kIdeograph) add(0);
    if (token.kind != TokenKind::kWord) continue;
    text.ForEachCharacter(token, [&](char32_t code) { add(alphabet[code].lower); });
    add(' ');
  }
  Summarise();
}

LetterPairs::LetterPairs(const Text& text) {
  const std::span<const Token> tokens = text.Tokens();
  const size_t count = std::min<size_t>(tokens.size(), 600);
  *this = LetterPairs(text, tokens.subspan((tokens.size() - count) / 2, count));
}

void LetterPairs::Add(const LetterPairs& other) {
  for (size_t pair = 0; pair < counts_.size(); ++pair) counts_[pair] += other.counts_[pair];
  Summarise();
}

void LetterPairs::Summarise() {
  total_ = coincidences_ = 0;
  for (const double count : counts_) {
    total_ += count;
    coincidences_ += count * (count - 1);
  }
}

double LetterPairs::Likeness(const LetterPairs& other) const {
  double shared = 0;
  for (size_t pair = 0; pair < counts_.size(); ++pair) {
    shared += counts_[pair] * other.counts_[pair];
  }
  return shared / std::sqrt(std::max(1.0, coincidences_ * other.coincidences_));
}

bool LetterPairs::IsSameLanguage(const LetterPairs& other) const {
  // Under about 150 words, texts of one language stray further.
  return Likeness(other) >= (std::min(total_, other.total_) < 800 ? 0.72 : 0.78);
}

bool MixesLanguages(const Text& text) {
  constexpr size_t kWindow = 160;
  const std::span<const Token> tokens = text.Tokens();
  const size_t count = std::clamp<size_t>(tokens.size() / kWindow, 2, 16);
  const size_t step = tokens.size() / count;
  if (step < kWindow / 2) return false;
  std::vector<LetterPairs> windows;
  size_t foreign = 0;
  for (size_t index = 0; index < count; ++index) {
    const LetterPairs window(text, tokens.subspan(index * step, std::min(step, kWindow)));
    for (const LetterPairs& earlier : windows) foreign += !window.IsSameLanguage(earlier);
    windows.push_back(window);
  }
  return 8 * foreign >= count * (count - 1);
}

}  // namespace credence::authorship
