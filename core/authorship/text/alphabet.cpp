#include "core/authorship/text/alphabet.h"

namespace credence::authorship {

Alphabet::Alphabet() {
  using enum CharacterKind;
  for (char32_t code = '!'; code <= '~'; ++code) Define(code, {code, kMark});
  for (const char32_t code : {U'.', U'!', U'?'}) Define(code, {code, kStop});
  for (char32_t code = '0'; code <= '9'; ++code) Define(code, {code, kDigit});
  for (char32_t code = 'a'; code <= 'z'; ++code) {
    Define(code, {code, kLetter});
    Define(code - 'a' + 'A', {code, kCapital});
  }
}

void Alphabet::Define(char32_t code, Character character) {
  if (code >= characters_.size()) characters_.resize(code + 1);
  characters_[code] = character;
}

void Alphabet::Merge(const Alphabet& other) {
  for (char32_t code = 0; code < other.characters_.size(); ++code) {
    if (other[code].kind != CharacterKind::kSpace) Define(code, other[code]);
  }
}

void AppendCharacter(char32_t code, std::string& text) {
  int more = code < 0x80 ? 0 : code < 0x800 ? 1 : code < 0x10000 ? 2 : 3;
  const unsigned lead = more == 0 ? 0 : 0xFF80U >> more;
  text += static_cast<char>(lead | code >> 6 * more);
  while (more-- > 0) text += static_cast<char>(0x80 | (code >> 6 * more & 0x3F));
}

}  // namespace credence::authorship
