// Making texts, and looking at them.
#pragma once

#include "core/authorship/problem.h"
#include "core/authorship/text/markup.h"
#include "core/authorship/text/statistics.h"
#include "core/base/parameter.h"
#include "core/jobs/job.h"

namespace credence::jobs {

using TextHandle = Handle<const authorship::Text>;

struct Draft {
  std::string name;
  Bytes content;  // Normalised UTF-8.
};

// What the platform knows of a character beyond ASCII.
struct Character {
  Within<0U, 0x10FFFFU> code;
  uint32_t lower;
  authorship::CharacterKind kind;
};

struct MadeText {
  TextHandle handle;
  size_t words;
};

// A text, as `readTexts` gives it.
struct GivenText {
  static constexpr bool kIgnoresOthers = true;
  TextHandle handle;
  std::string name = {};
  std::string author = {};  // It matters in a corpus or a reference.
};

struct Question {
  static constexpr bool kIgnoresOthers = true;
  std::vector<TextHandle> known;
  TextHandle questioned;
};

struct TextOptions {
  Values set = {};  // The flags `exclude-quotations` and `exclude-headers`.
};

struct TextStatistics : authorship::TextStatistics {
  std::string name;
  size_t words;
};

struct PassageOptions : TextOptions {
  std::vector<std::string>
      phrase;                // Words and marks in lower case, as a habit or a graph has them.
  Within<1, 1000> most = 8;  // Passages to show of each text.
};

struct Passages : authorship::Passages {
  std::string name;
};

Step<std::vector<MadeText>> MakeTexts(const std::vector<Draft>& drafts,
                                      const std::vector<Character>& characters,
                                      const Context& context);

// Plain figures about each text.
Job<std::vector<TextStatistics>> DescribeTexts(const std::vector<TextHandle>& texts,
                                               const TextOptions& options, const Context& context);

// Where each text uses a phrase.
Job<std::vector<Passages>> FindPassages(const std::vector<TextHandle>& texts,
                                        const PassageOptions& options);

// Gives a request's texts, less what the user wants left out.
class Editor {
 public:
  explicit Editor(authorship::Omissions omissions) : omissions_(omissions) {}
  explicit Editor(const Values& set);

  TextHandle operator()(const TextHandle& text) const { return Omit(text, omissions_); }
  // Throws Error(kBadOption), which names `option`, if there are none.
  std::vector<TextHandle> operator()(const std::vector<TextHandle>& texts,
                                     const char* option) const;
  std::vector<authorship::AuthoredText> operator()(const std::vector<GivenText>& texts) const;
  authorship::Problem operator()(const Question& question) const {
    return {(*this)(question.known, "known"), (*this)(question.questioned)};
  }

 private:
  authorship::Omissions omissions_;
};

}  // namespace credence::jobs
