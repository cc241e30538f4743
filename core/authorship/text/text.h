// A text as a sequence of words and marks.
#pragma once

#include <cstdint>
#include <memory>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "core/authorship/text/alphabet.h"

namespace credence::authorship {

// Stands for a token in lower case, or for a sequence of tokens, in every text alike. With 64 bits
// two of a million keys collide about once in 30 million runs.
using Key = uint64_t;

inline constexpr Key kEmptyKey = 0xCBF29CE484222325;

constexpr Key Extend(Key key, uint64_t more) {
  key = (key ^ more) * 0x9FB21C651E98DF25;
  return key ^ key >> 29;
}

constexpr Key PairKey(Key first, Key second) { return Extend(Extend(kEmptyKey, first), second); }

enum class TokenKind : uint8_t { kWord, kNumber, kIdeograph, kMark, kStop };

struct Token {
  Key key = 0;
  uint32_t begin = 0;  // In bytes.
  uint16_t length = 0;
  TokenKind kind = TokenKind::kWord;
  bool spaced : 1 = false;  // It follows white space.
  bool capital : 1 = false;
  bool is_short : 1 = false;  // At most four characters, as most function words have.
  bool starts_line : 1 = false;
  bool starts_paragraph : 1 = false;
  bool quoted : 1 = false;
  bool in_header : 1 = false;

  [[nodiscard]] bool IsWord() const { return kind < TokenKind::kMark; }
};

// An ideograph counts as half a word.
size_t CountWords(std::span<const Token> tokens);

class Text;
using TextPtr = std::shared_ptr<const Text>;

// Immutable. Parts of a text share its characters.
class Text {
 public:
  // Splits normalised UTF-8 as Tokenize does.
  static TextPtr Make(std::string name, std::string content,
                      std::shared_ptr<const Alphabet> alphabet);

  // The texts one after another.
  static TextPtr Join(std::span<const TextPtr> texts);

  // This text with only some of its tokens.
  [[nodiscard]] TextPtr Keep(std::vector<Token> tokens) const;

  // Its middle `count` tokens, or all of them.
  [[nodiscard]] TextPtr Middle(size_t count) const;

  [[nodiscard]] const std::string& Name() const { return name_; }
  [[nodiscard]] std::span<const Token> Tokens() const { return tokens_; }
  [[nodiscard]] size_t Words() const { return words_; }
  [[nodiscard]] const Alphabet& Characters() const { return *alphabet_; }

  // Equal for texts with the same tokens, however they are laid out.
  [[nodiscard]] Key Fingerprint() const { return fingerprint_; }

  // The fingerprint of the whole text from which this one was cut.
  [[nodiscard]] Key Origin() const { return origin_; }

  // The characters from the start of `first` to the end of `last`.
  [[nodiscard]] std::string_view Excerpt(const Token& first, const Token& last) const {
    return {content_->data() + first.begin, last.begin + last.length - first.begin};
  }

  // Calls visit(code) for the token's characters, leaving out the hyphens and line ends in a word.
  template <typename Visit>
  void ForEachCharacter(const Token& token, Visit&& visit) const {
    const char* at = content_->data() + token.begin;
    for (const char* const end = at + token.length; at < end;) {
      const char32_t code = ReadCharacter(at);
      if (code > ' ' && (code != '-' || token.length == 1)) visit(code);
    }
  }

  // The token in lower case, with any hyphen that is not at a line's end.
  [[nodiscard]] std::string Spell(const Token& token) const;

 private:
  Text(std::string name, std::shared_ptr<const std::string> content,
       std::shared_ptr<const Alphabet> alphabet, std::vector<Token> tokens);

  std::string name_;
  std::shared_ptr<const std::string> content_;
  std::shared_ptr<const Alphabet> alphabet_;
  std::vector<Token> tokens_;
  size_t words_;
  Key fingerprint_ = kEmptyKey;
  Key origin_;
};

size_t CountWords(std::span<const TextPtr> texts);

}  // namespace credence::authorship
