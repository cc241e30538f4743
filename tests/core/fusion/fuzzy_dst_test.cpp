#include "core/fusion/methods/fuzzy_rules.h"
#include "tests/core/fusion/support.h"

namespace credence::fusion {
namespace {

using testing::ElementsAre;
using testing::FieldsAre;

// Table 1 of the paper.
constexpr std::string_view kHost322 =
    "322 j44 - 1197388571 VIEW\n322 j44 spam 1197388733 INITIAL\n"
    "322 j49 - 1197389053 VIEW\n322 j49 borderline 1197389155 INITIAL\n"
    "322 j49 - 1198072545 VIEW\n322 j49 spam 1198072563 REVISED\n";

// One assessor, a day apart.
constexpr std::string_view kChange =
    "item,worker,label,time\n1,a,x,2024-01-01\n1,a,y,2024-01-02\n1,a,z,2024-01-03\n";

Fusion ByPaper(std::string_view text, const Values& set = {}) {
  return FusionOf(text, {"fuzzy-dst", Preset::kPaper, set});
}

TEST(FuzzyDst, Host322IsSpam) {
  const Fusion fusion = ByPaper(kHost322);
  EXPECT_EQ(fusion.frame[fusion.verdicts.best[0]], "spam");
  EXPECT_EQ(fusion.verdicts.belief[0], 1);
  EXPECT_EQ(fusion.verdicts.conflict[0], 0);
  EXPECT_EQ(fusion.verdicts.score[0], 1);
  EXPECT_THAT(fusion.matches, ElementsAre(FieldsAre(1, 0, 0), FieldsAre(1, 1, 0)));
}

TEST(FuzzyDst, Algorithm1SharesAnAssessorsMassAmongAllTheirLabels) {
  const Fusion fusion = ByPaper(kHost322, {{"evidence", std::string("all-labels")}});
  EXPECT_EQ(fusion.verdicts.belief[0], 1);
  EXPECT_EQ(fusion.verdicts.conflict[0], 0.5);
}

TEST(FuzzyDst, CertainVotesThatDisagreeAreInTotalConflict) {
  const Fusion fusion = ByPaper(Grid({"xxy"}));
  EXPECT_EQ(fusion.verdicts.notes[0], Note::kTotalConflict);
  EXPECT_EQ(fusion.verdicts.conflict[0], 1);
  EXPECT_EQ(fusion.verdicts.best[0], kNoClass);
}

// x has 0.96 x 0.2, y has 0.04 x 0.8 and the frame 0.04 x 0.2; 0.96 x 0.8 is conflict.
TEST(FuzzyDst, DiscountedVotesCombineAsWorkedByHand) {
  const Verdicts verdicts = FusionOf(Grid({"xxy"}), {"fuzzy-dst"}).verdicts;
  EXPECT_NEAR(verdicts.conflict[0], 0.768, 1e-11);
  EXPECT_NEAR(verdicts.belief[0], 0.192 / 0.232, 1e-11);
  EXPECT_NEAR(verdicts.probability[0], 0.196 / 0.232, 1e-11);
  EXPECT_NEAR(verdicts.plausibility[0], 0.2 / 0.232, 1e-11);
}

TEST(FuzzyDst, BorderlineScoresAHalfAndDecidesNothing) {
  const Fusion fusion = ByPaper("item,worker,label\n1,a,borderline\n2,a,spam\n");
  EXPECT_EQ(fusion.verdicts.score[0], 0.5);
  EXPECT_FALSE(fusion.verdicts.IsDecided(0, 0));
}

std::vector<Firing> Fired(std::string_view rules) {
  const Votes votes = VotesOf(kChange);
  Inference inference;
  RuleBase(rules, votes.vocabulary, 86400).Fire(votes.list, inference);
  return inference.firings;
}

TEST(FuzzyRules, RecencyHalvesWithEachHalfLife) {
  EXPECT_THAT(
      Fired("IF recency is recent THEN label"),
      ElementsAre(FieldsAre(1, 0.25, false), FieldsAre(1, 0.5, false), FieldsAre(1, 1, true)));
}

TEST(FuzzyRules, AndIsTheMinimumAndTheStrongestRuleWins) {
  EXPECT_THAT(
      Fired("if recency is old and later is z and label is not x then y;"
            "IF recency is first THEN label WITH 0.25"),
      ElementsAre(FieldsAre(2, 0.25, false), FieldsAre(1, 0.5, true), FieldsAre(0, 0, false)));
}

TEST(FuzzyRules, ChangeTheLabel) {
  EXPECT_EQ(ByPaper(kChange).verdicts.best[0], 2);
  EXPECT_EQ(
      ByPaper(kChange, {{"rules", std::string("IF recency is first THEN label")}}).verdicts.best[0],
      0);
}

TEST(FuzzyRules, NameEachFault) {
  const std::pair<const char*, const char*> cases[] = {
      {" ; ", "at least one"},
      {"IF label is x THEN x; WHEN", "Rule 2 has \"WHEN\""},
      {"IF mood is x THEN x", "\"mood\""},
      {"IF recency is new THEN x", "latest"},
      {"IF label is x THEN", "another word"},
      {"IF label is x THEN x WITH 2", "weight"},
  };
  for (const auto& [rules, part] : cases) {
    EXPECT_TRUE(Fails([&] { Fired(rules); }, ErrorCode::kBadOption, part)) << rules;
  }
}

}  // namespace
}  // namespace credence::fusion
