#include "core/authorship/text/tokenizer.h"

#include <algorithm>
#include <array>

namespace credence::authorship {
namespace {

using enum CharacterKind;

constexpr ptrdiff_t kLongestToken = 1000;

// Greek spells a sigma in two ways, of which a capital does not say which.
constexpr Key ExtendByLetter(Key key, char32_t lower) {
  return Extend(key, lower == U'ς' ? U'σ' : lower);
}

bool IsInWord(CharacterKind kind) { return kind >= kLetter && kind <= kDigit; }

// Relies on the 0 that ends a std::string, which is a space.
class Tokenizer {
 public:
  Tokenizer(const std::string& content, const Alphabet& alphabet)
      : start_(content.data()), end_(start_ + content.size()), at_(start_), alphabet_(alphabet) {}

  // Appends some tokens, and returns whether there may be more.
  [[gnu::noinline]] bool ReadSome(std::vector<Token>& tokens) {
    for (int count = 0; count < 1024; ++count) {
      Token token = SkipSpace();
      if (at_ >= end_) return false;
      const char* const begin = at_;
      const Alphabet::Character first = alphabet_[ReadCharacter(at_)];
      token.key = ExtendByLetter(kEmptyKey, first.lower);
      token.capital = first.kind == kCapital;
      token.is_short = true;
      token.kind = KindOf(first.kind);
      if (IsInWord(first.kind)) ReadWord(begin, token);
      token.begin = static_cast<uint32_t>(begin - start_);
      token.length = static_cast<uint16_t>(at_ - begin);
      // Lines of ideographs are broken where there is no space.
      if (tokens.empty() || first.kind == kIdeograph ||
          tokens.back().kind == TokenKind::kIdeograph) {
        token.spaced = false;
      }
      tokens.push_back(token);
    }
    return true;
  }

 private:
  static TokenKind KindOf(CharacterKind kind) {
    switch (kind) {
      case kMark:
        return TokenKind::kMark;
      case kStop:
        return TokenKind::kStop;
      case kDigit:
        return TokenKind::kNumber;
      case kIdeograph:
        return TokenKind::kIdeograph;
      default:
        return TokenKind::kWord;
    }
  }

  [[nodiscard]] bool StartsWord(const char* at) const {
    return IsInWord(alphabet_[ReadCharacter(at)].kind);
  }

  // A token with what the space before it says.
  Token SkipSpace() {
    Token token;
    int line_ends = at_ == start_ ? 2 : 0;
    for (const char* next = at_; at_ < end_; at_ = next) {
      const char32_t code = ReadCharacter(next);
      if (code == '\n') {
        ++line_ends;
        in_quoted_line_ = false;
      } else if (code == '>' && line_ends > 0) {
        in_quoted_line_ = true;
      } else if (alphabet_[code].kind != kSpace) {
        break;
      }
      token.spaced = true;
    }
    token.starts_line = line_ends > 0;
    token.starts_paragraph = line_ends > 1;
    token.quoted = in_quoted_line_;
    return token;
  }

  // Where a word goes on after the hyphen before `at`, or null.
  [[nodiscard]] const char* AfterHyphen(const char* at) const {
    const char* next = at;
    int line_ends = 0;
    while (*next == ' ' || *next == '\t' || *next == '\n') line_ends += *next++ == '\n';
    return (next == at || line_ends == 1) && StartsWord(next) ? next : nullptr;
  }

  [[nodiscard]] bool IsEnglishEnding(const char* at) const {
    static constexpr auto kEndings =
        std::to_array<std::u32string_view>({U"s", U"t", U"d", U"m", U"ll", U"re", U"ve"});
    std::u32string ending;
    while (ending.size() < 3 && StartsWord(at)) ending += alphabet_[ReadCharacter(at)].lower;
    return std::ranges::contains(kEndings, ending);
  }

  void ReadWord(const char* begin, Token& token) {
    int characters = 1;
    while (at_ - begin < kLongestToken) {
      const char* next = at_;
      const char32_t code = ReadCharacter(next);
      const Alphabet::Character character = alphabet_[code];
      if (code == '-') {
        next = AfterHyphen(next);
        if (next == nullptr || next - begin > kLongestToken) break;
        at_ = next;
        continue;
      }
      const bool is_apostrophe = code == '\'' && StartsWord(next);
      if (!is_apostrophe && !IsInWord(character.kind)) break;
      token.key = ExtendByLetter(token.key, character.lower);
      ++characters;
      at_ = next;
      if (is_apostrophe && !IsEnglishEnding(next)) break;
    }
    token.is_short = characters <= 4;
  }

  const char* start_;
  const char* end_;
  const char* at_;
  const Alphabet& alphabet_;
  bool in_quoted_line_ = false;
};

}  // namespace

std::vector<Token> Tokenize(const std::string& content, const Alphabet& alphabet) {
  std::vector<Token> tokens;
  tokens.reserve(content.size() / 4);
  for (Tokenizer tokenizer(content, alphabet); tokenizer.ReadSome(tokens);) {
  }
  tokens.shrink_to_fit();
  return tokens;
}

Key KeyOf(const std::string& spelling) {
  Key key = kEmptyKey;
  for (const char* at = spelling.data(); at < spelling.data() + spelling.size();) {
    const char32_t code = ReadCharacter(at);
    if (code != '-' || spelling.size() == 1) key = ExtendByLetter(key, code);
  }
  return key;
}

}  // namespace credence::authorship
