#include "tests/core/authorship/writers.h"

#include <algorithm>
#include <array>
#include <cmath>
#include <string_view>
#include <utility>

#include "core/base/random.h"

namespace credence::authorship {
namespace {

constexpr size_t kCommonWords = 60;

std::shared_ptr<const Alphabet> MakeAlphabet() {
  using enum CharacterKind;
  const auto alphabet = std::make_shared<Alphabet>();
  for (char32_t code = U'α'; code <= U'ω'; ++code) {
    alphabet->Define(code, {code, kLetter});
    alphabet->Define(code - U'α' + U'Α', {code, kCapital});
  }
  alphabet->Define(U'é', {U'é', kLetter});
  alphabet->Define(U'。', {U'。', kStop});
  for (char32_t code = 0x4E00; code <= 0x9FFF; ++code) alphabet->Define(code, {code, kIdeograph});
  return alphabet;
}

std::string WordOf(size_t number, int syllables, int language) {
  const std::string_view consonants = language == 0 ? "tnsrldmp" : "kzvjbghw";
  const std::string_view vowels = language == 0 ? "eai" : "ouy";
  std::string word;
  for (int syllable = 0; syllable < syllables; ++syllable, number = number / 24 + number % 5) {
    word += consonants[number % 8];
    word += vowels[number / 8 % 3];
  }
  return word;
}

}  // namespace

TextPtr TextOf(std::string content, std::string name) {
  static const std::shared_ptr<const Alphabet> alphabet = MakeAlphabet();
  return Text::Make(std::move(name), std::move(content), alphabet);
}

std::string Spelled(const Text& text) {
  std::string line;
  for (const Token& token : text.Tokens()) line += (line.empty() ? "" : " ") + text.Spell(token);
  return line;
}

std::string Writer::Prose(int piece, int words) const {
  Random style = Random(1).Fork(number);
  Random kind = Random(2).Fork(genre);
  std::array<double, kCommonWords> bounds = {};
  double total = 0;
  for (size_t word = 0; word < kCommonWords; ++word) {
    const double own = 0.8 * style.Normal();
    bounds[word] = total += std::exp(own + 1.2 * kind.Normal()) / static_cast<double>(word + 8);
  }
  const double stops = 0.06 * std::exp(0.4 * style.Normal());
  const double commas = 0.06 * std::exp(0.7 * style.Normal());
  const char favourite = ";:!?(/"[style.Below(6)];

  Random random = style.Fork(piece);
  const size_t topic = random.Below(20);
  std::string prose;
  for (int count = 0; count < words; ++count) {
    if (random.Uniform() < 0.6) {
      const auto word = std::ranges::lower_bound(bounds, total * random.Uniform()) - bounds.begin();
      prose += WordOf(word * 7, 2, language);
    } else {
      prose +=
          WordOf(static_cast<size_t>(genre) * 3000 + topic * 20 + random.Below(2000), 3, language);
    }
    const double draw = random.Uniform();
    if (draw < stops + commas + 0.02) {
      prose += draw < stops ? '.' : draw < stops + commas ? ',' : favourite;
    }
    prose += ' ';
  }
  return prose;
}

TextPtr Writer::Write(int piece, int words) const {
  return TextOf(Prose(piece, words), std::to_string(number) + "_" + std::to_string(piece));
}

LabelledProblem ProblemOf(Writer writer, bool same) {
  Problem problem{{writer.Write(0), writer.Write(1)}, nullptr};
  writer.number += same ? 0 : 1;
  problem.questioned = writer.Write(same ? 2 : 3);
  return {std::move(problem), same};
}

std::vector<AuthoredText> CorpusOf(Writer first, int writers, int each) {
  std::vector<AuthoredText> corpus;
  for (int count = 0; count < writers; ++count, ++first.number) {
    for (int piece = 0; piece < each; ++piece) {
      corpus.push_back({first.Write(piece), std::to_string(first.number)});
    }
  }
  return corpus;
}

}  // namespace credence::authorship
