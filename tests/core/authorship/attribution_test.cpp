#include "core/authorship/attribute/attribution.h"

#include "core/authorship/attribute/rolling.h"
#include "tests/core/authorship/writers.h"
#include "tests/core/support/harness.h"

namespace credence::authorship {
namespace {

std::vector<Author> Candidates(int each = 5) { return ChooseCandidates(CorpusOf({}, 4, each), {}); }

TEST(Attribution, NamesEachCandidatesNewText) {
  const std::vector texts = {Writer{0}.Write(9), Writer{1}.Write(9), Writer{3}.Write(9)};
  const Attributions results = Attribute(Candidates(), texts, Harness());
  for (size_t at = 0; at < texts.size(); ++at) {
    const Attribution& result = results.texts[at];
    EXPECT_TRUE(result.named);
    EXPECT_EQ(result.ranking[0].author + "_9", texts[at]->Name());
    double total = result.none;
    for (const Attribution::Ranked& it : result.ranking) total += it.probability;
    EXPECT_NEAR(total, 1, 1e-12);
  }
  EXPECT_EQ(results.record.all.texts, 20);
  EXPECT_GE(results.record.all.ranked_first, 19);
}

TEST(Attribution, SaysNoneForMostOutsiders) {
  std::vector<TextPtr> texts;
  for (const AuthoredText& it : CorpusOf({100}, 10, 1)) texts.push_back(it.text);
  const Attributions results = Attribute(Candidates(), texts, Harness());
  EXPECT_LE(std::ranges::count(results.texts, true, &Attribution::named), 2);
}

TEST(Attribution, TakesTheTextOutOfItsOwnCorpus) {
  const std::vector texts = {Writer{1}.Write(9)};
  std::vector<Author> mislabelled = Candidates();
  mislabelled[0].texts.push_back(TextOf(Writer{1}.Prose(9) + "The end."));
  EXPECT_EQ(Attribute(mislabelled, texts, Harness()).texts[0].none,
            Attribute(Candidates(), texts, Harness(3)).texts[0].none);
}

TEST(Attribution, ClaimsLessFromOneTextACandidate) {
  const Attributions results = Attribute(Candidates(1), std::vector{Writer{}.Write(9)}, Harness());
  EXPECT_TRUE(results.record.by_passages);
  EXPECT_LE(results.texts[0].ranking[0].probability, 10.0 / 11 + 1e-12);
}

TEST(Attribution, CannotTellFromAShortOrForeignText) {
  const std::vector texts = {Writer{}.Write(9, 4), Writer{.language = 1}.Write(9)};
  const Attributions results = Attribute(Candidates(), texts, Harness());
  EXPECT_EQ(results.texts[0].findings.at(0).code, "too-short");
  EXPECT_EQ(results.texts[1].findings.at(0).code, "mixed-languages");
  EXPECT_TRUE(results.texts[1].ranking.empty());
}

TEST(Attribution, CannotTellWhenTwoCandidatesWroteHalfEach) {
  const std::vector texts = {TextOf(Writer{0}.Prose(9) + Writer{2}.Prose(9))};
  const Attribution result = Attribute(Candidates(), texts, Harness()).texts[0];
  EXPECT_FALSE(result.named);
  EXPECT_EQ(result.findings.at(0).code, "mixed-authors");
}

TEST(Attribution, NeedsTwoCandidatesFromTheCorpus) {
  const auto choose = [](const std::vector<std::string>& names) {
    return [=] { ChooseCandidates(CorpusOf({}, 3, 1), names); };
  };
  EXPECT_TRUE(Fails(choose({"0", "7"}), ErrorCode::kBadOption, "no author"));
  EXPECT_TRUE(Fails(choose({"0"}), ErrorCode::kBadInput, "two or more"));
}

TEST(Rolling, FindsWhereOneWriterTakesOverFromAnother) {
  const TextPtr text = TextOf(Writer{0}.Prose(9, 3000) + Writer{2}.Prose(9, 2000));
  const RollingStyle rolling = Roll(*text, Candidates(), Harness());
  ASSERT_EQ(std::ranges::count(rolling.points, true, &RollingStyle::Point::is_break), 1);
  const size_t word = std::ranges::find(rolling.points, true, &RollingStyle::Point::is_break)->word;
  EXPECT_NEAR(static_cast<double>(word), 3000, 200);
  EXPECT_GT(rolling.points.front().probabilities[0], 0.5);
  EXPECT_GT(rolling.points.back().probabilities[2], 0.5);
}

TEST(Rolling, FindsNoBreakInOneWritersText) {
  const RollingStyle rolling = Roll(*Writer{}.Write(0, 5000), {}, Harness());
  EXPECT_GT(rolling.points.size(), 20);
  EXPECT_EQ(std::ranges::count(rolling.points, true, &RollingStyle::Point::is_break), 0);
}

}  // namespace
}  // namespace credence::authorship
