// What the platform's Unicode tables say about the characters of some texts.
#pragma once

#include <cstdint>
#include <string>
#include <vector>

namespace credence::authorship {

enum class CharacterKind : uint8_t {
  kSpace,
  kMark,  // Punctuation or a symbol.
  kStop,  // A mark that can end a sentence.
  kLetter,
  kCapital,
  kDigit,
  kIdeograph,  // Of a script that is written without spaces.
};

// Knows ASCII. Any other character is a space until it is defined.
class Alphabet {
 public:
  struct Character {
    char32_t lower = ' ';
    CharacterKind kind = CharacterKind::kSpace;
  };

  static constexpr char32_t kLastCode = 0x10FFFF;

  Alphabet();

  void Define(char32_t code, Character character);
  void Merge(const Alphabet& other);

  Character operator[](char32_t code) const {
    return code < characters_.size() ? characters_[code] : Character{};
  }

 private:
  std::vector<Character> characters_;
};

// The character at `at`, which is moved past it. The UTF-8 is valid.
inline char32_t ReadCharacter(const char*& at) {
  const auto lead = static_cast<unsigned char>(*at++);
  if (lead < 0x80) return lead;
  int more = lead < 0xE0 ? 1 : lead < 0xF0 ? 2 : 3;
  char32_t code = lead & (0x3F >> more);
  while (more-- > 0) code = code << 6 | (*at++ & 0x3F);
  return code;
}

void AppendCharacter(char32_t code, std::string& text);

}  // namespace credence::authorship
