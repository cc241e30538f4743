#include "core/authorship/text/text.h"

#include <algorithm>
#include <utility>

#include "core/authorship/text/markup.h"
#include "core/authorship/text/tokenizer.h"

namespace credence::authorship {

size_t CountWords(std::span<const Token> tokens) {
  size_t halves = 0;
  for (const Token& token : tokens) {
    halves += token.kind == TokenKind::kIdeograph ? 1 : token.IsWord() ? 2 : 0;
  }
  return (halves + 1) / 2;
}

size_t CountWords(std::span<const TextPtr> texts) {
  size_t words = 0;
  for (const TextPtr& text : texts) words += text->Words();
  return words;
}

Text::Text(std::string name, std::shared_ptr<const std::string> content,
           std::shared_ptr<const Alphabet> alphabet, std::vector<Token> tokens)
    : name_(std::move(name)),
      content_(std::move(content)),
      alphabet_(std::move(alphabet)),
      tokens_(std::move(tokens)),
      words_(CountWords(tokens_)) {
  for (const Token& token : tokens_) fingerprint_ = Extend(fingerprint_, token.key);
  origin_ = fingerprint_;
}

TextPtr Text::Make(std::string name, std::string content,
                   std::shared_ptr<const Alphabet> alphabet) {
  std::vector<Token> tokens = Tokenize(content, *alphabet);
  MarkQuotations(tokens);
  MarkHeaders(tokens);
  return TextPtr(new Text(std::move(name), std::make_shared<std::string>(std::move(content)),
                          std::move(alphabet), std::move(tokens)));
}

TextPtr Text::Join(std::span<const TextPtr> texts) {
  if (texts.size() == 1) return texts.front();
  auto content = std::make_shared<std::string>();
  auto alphabet = std::make_shared<Alphabet>();
  std::vector<Token> tokens;
  for (const TextPtr& text : texts) {
    for (Token token : text->tokens_) {
      token.begin += static_cast<uint32_t>(content->size());
      tokens.push_back(token);
    }
    *content += *text->content_ + "\n\n";
    alphabet->Merge(*text->alphabet_);
  }
  return TextPtr(new Text(texts.front()->name_ + " to " + texts.back()->name_, std::move(content),
                          std::move(alphabet), std::move(tokens)));
}

TextPtr Text::Keep(std::vector<Token> tokens) const {
  const std::shared_ptr<Text> part(new Text(name_, content_, alphabet_, std::move(tokens)));
  part->origin_ = origin_;
  return part;
}

TextPtr Text::Middle(size_t count) const {
  count = std::min(count, tokens_.size());
  const auto middle = Tokens().subspan((tokens_.size() - count) / 2, count);
  return Keep({middle.begin(), middle.end()});
}

std::string Text::Spell(const Token& token) const {
  std::string spelling;
  const char* const begin = content_->data() + token.begin;
  const char* const end = begin + token.length;
  for (const char* at = begin; at < end;) {
    const char32_t code = ReadCharacter(at);
    if (code <= ' ' || (code == '-' && at < end && static_cast<unsigned char>(*at) <= ' ')) {
      continue;
    }
    const bool is_final_sigma = code == U'Σ' && at == end && !spelling.empty();
    AppendCharacter(is_final_sigma ? U'ς' : (*alphabet_)[code].lower, spelling);
  }
  return spelling;
}

}  // namespace credence::authorship
