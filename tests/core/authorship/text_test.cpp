#include "core/authorship/text/copying.h"
#include "core/authorship/text/language.h"
#include "core/authorship/text/markup.h"
#include "core/authorship/text/statistics.h"
#include "core/base/random.h"
#include "tests/core/authorship/writers.h"
#include "tests/core/support/harness.h"

namespace credence::authorship {
namespace {

std::string TokensOf(const std::string& content) { return Spelled(*TextOf(content)); }

std::string Without(Omissions omissions, const std::string& content) {
  return Spelled(*Omit(TextOf(content), omissions));
}

TEST(Tokenizer, SplitsWordsFromMarks) {
  EXPECT_EQ(TokensOf("Yes, it's 42 (or so)."), "yes , it's 42 ( or so ) .");
  EXPECT_EQ(TextOf("Yes, it's 42 (or so).")->Words(), 5);
}

TEST(Tokenizer, SplitsAnElisionButNotAnEnglishEnding) {
  EXPECT_EQ(TokensOf("L'été qu'il don't"), "l' été qu' il don't");
}

TEST(Tokenizer, GivesGreekCapitalsTheKeysOfTheirSmallLetters) {
  EXPECT_EQ(TokensOf("ΛΟΓΟΣ"), "λογος");
  EXPECT_EQ(TextOf("ΛΟΓΟΣ")->Fingerprint(), TextOf("λογος")->Fingerprint());
}

TEST(Tokenizer, TakesEachIdeographAsHalfAWord) {
  EXPECT_EQ(TokensOf("天下\n太平。"), "天 下 太 平 。");
  EXPECT_EQ(TextOf("天下太平。")->Words(), 2);
}

TEST(Tokenizer, IgnoresWrappingAndBrokenWords) {
  EXPECT_EQ(TextOf("a well-known\nexam-\n  ple")->Fingerprint(),
            TextOf("a well-\nknown example")->Fingerprint());
  EXPECT_EQ(TokensOf("an exam-\nple - of it"), "an example - of it");
}

TEST(Tokenizer, KeepsTokensInOrderAndInsideAnyText) {
  const std::vector<std::string> pieces = {"a", "Z", "7", "-", "'", "\"", "\n", " ",
                                           ">", "*", ":", ".", "s", "é",  "Σ",  "天"};
  Random random(1);
  for (int round = 0; round < 500; ++round) {
    std::string content;
    for (uint32_t left = random.Below(30); left > 0; --left) content += pieces[random.Below(16)];
    const TextPtr text = TextOf(content);
    size_t end = 0;
    for (const Token& token : text->Tokens()) {
      ASSERT_GE(token.begin, end) << content;
      end = size_t{token.begin} + token.length;
      ASSERT_GT(FindPassages(*text, std::vector{text->Spell(token)}, 1).count, 0) << content;
    }
    ASSERT_LE(end, content.size()) << content;
  }
}

TEST(Markup, LeavesOutQuotationsButNotApostrophes) {
  EXPECT_EQ(
      Without({.quotations = true}, "He said \"no, thanks\" to the boys' 'big' dog.\n> Hi\nBye"),
      "he said to the boys ' dog . bye");
}

TEST(Markup, AnUnpairedMarkQuotesNothing) {
  EXPECT_EQ(Without({.quotations = true}, "A \"b c.\n\nD e\" f."), "a \" b c . d e \" f .");
}

TEST(Markup, LeavesOutTitlesMailFieldsAndGutenbergNotices) {
  EXPECT_EQ(Without({.headers = true}, "From: A.\nTo: B.\n\nA Title\n\nThe body."), "the body .");
  EXPECT_EQ(Without({.headers = true},
                    "Terms.\n*** START OF THE PROJECT GUTENBERG EBOOK ***\n\nThe body.\n\n"
                    "*** END OF THE PROJECT GUTENBERG EBOOK ***\nMore terms."),
            "the body .");
}

TEST(Copying, RemovesALongPassageWhateverItsPunctuation) {
  std::string passage = Writer{1}.Prose(0, 50);
  Phrases phrases;
  phrases.Add(*TextOf(passage));
  std::erase(passage, ',');
  const TextPtr text = TextOf(Writer{2}.Prose(0, 100) + passage + Writer{2}.Prose(1, 100));
  EXPECT_EQ(phrases.RemoveFrom(text)->Words(), 200);
  EXPECT_EQ(phrases.RemoveFrom(text)->Origin(), text->Origin());
}

TEST(Copying, LeavesASetPhrase) {
  Phrases phrases;
  phrases.Add(*Writer{1}.Write(0));
  const TextPtr text = TextOf(Writer{1}.Prose(0, 12) + Writer{2}.Prose(0));
  EXPECT_EQ(phrases.RemoveFrom(text), text);
}

TEST(Language, TellsLanguagesApartButNotWriters) {
  const Writer foreigner{.number = 1, .language = 1};
  const LetterPairs first(*Writer{1}.Write(0));
  EXPECT_TRUE(first.IsSameLanguage(LetterPairs(*Writer{2}.Write(0, 60))));
  EXPECT_FALSE(first.IsSameLanguage(LetterPairs(*foreigner.Write(0))));
  EXPECT_FALSE(MixesLanguages(*TextOf(Writer{1}.Prose(0) + Writer{2}.Prose(0))));
  EXPECT_TRUE(MixesLanguages(*TextOf(Writer{1}.Prose(0, 900) + foreigner.Prose(1, 300))));
}

TEST(Statistics, AreAsCountedByHand) {
  const TextStatistics found = DescribeText(*TextOf("A a b. A, b c! A a... B a"));
  EXPECT_EQ(found.distinct_words, 3);
  EXPECT_EQ(found.words_used_once, 1);
  EXPECT_EQ(found.sentences, 4);
  EXPECT_EQ(found.words_per_sentence, 2.5);
  EXPECT_NEAR(DescribeText(*TextOf("a a a a a a b b b c c")).zipf_exponent, 1, 1e-12);
}

TEST(Statistics, FindPassagesWithTheirSurroundings) {
  const std::vector<std::string> phrase = {",", "and"};
  const Passages found = FindPassages(*TextOf("One, And\ntwo and three, and"), phrase, 1);
  EXPECT_EQ(found.count, 2);
  ASSERT_EQ(found.shown.size(), 1);
  EXPECT_EQ(found.shown[0].before + "|" + found.shown[0].match + "|" + found.shown[0].after,
            "One|, And| two and three, and");
}

}  // namespace
}  // namespace credence::authorship
