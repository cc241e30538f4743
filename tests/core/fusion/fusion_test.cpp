// What holds for every method.
#include <algorithm>

#include "core/fusion/report/report.h"
#include "tests/core/fusion/support.h"

namespace credence::fusion {
namespace {

using testing::Contains;
using testing::ElementsAre;

class EveryMethod : public testing::TestWithParam<const char*> {};

INSTANTIATE_TEST_SUITE_P(Fusion, EveryMethod,
                         testing::Values("evidential", "fuzzy-dst", "majority", "dawid-skene"));

TEST_P(EveryMethod, KeepsProbabilityBetweenBeliefAndPlausibility) {
  for (const uint32_t classes : {2, 3, 7}) {
    const Simulation crowd =
        Simulate({.accuracies = {0.9, 0.7, 0.6, 0.4}, .items = 60, .classes = classes});
    const Fusion fusion = FusionOf(crowd.votes + "0,w9,borderline\n1,w9,unknown\n", {GetParam()});
    for (size_t item = 0; item < crowd.truth.size(); ++item) {
      const Opinion opinion = fusion.OpinionOf(item);
      double total = 0;
      for (size_t k = 0; k < classes; ++k) {
        ASSERT_LE(opinion.belief[k], opinion.probability[k] + 1e-12);
        ASSERT_LE(opinion.probability[k], opinion.plausibility[k] + 1e-12);
        total += opinion.probability[k];
      }
      ASSERT_NEAR(total, 1, 1e-12);
      ASSERT_TRUE(opinion.conflict >= 0 && opinion.conflict < 1);
    }
  }
}

TEST_P(EveryMethod, GivesTheSameAnswerOnAnyNumberOfThreads) {
  const std::string votes =
      Simulate({.accuracies = {0.9, 0.7, 0.6, 0.6, 0.6}, .items = 7000}).votes;
  EXPECT_EQ(FusionOf(votes, {GetParam()}, Harness(1)).verdicts.probability,
            FusionOf(votes, {GetParam()}, Harness(3)).verdicts.probability);
}

TEST_P(EveryMethod, FlagsATieAndBreaksItWhateverTheOrder) {
  for (const char* votes : {"xy", "yx"}) {
    const Fusion fusion = FusionOf(Grid({votes}), {GetParam()});
    EXPECT_EQ(fusion.verdicts.notes[0], Note::kTie);
    EXPECT_EQ(fusion.frame[fusion.verdicts.best[0]], "x");
    EXPECT_FALSE(fusion.verdicts.IsDecided(0, 0));
  }
}

TEST_P(EveryMethod, ThousandsOfVotesOnAnItemDoNotUnderflow) {
  std::string votes = "item,worker,label\n";
  for (int at = 0; at < 6000; ++at) {
    votes += Format("1,w{0},{1}\n2,w{0},{2}\n", at, at % 5 < 3 ? 'y' : 'x', at % 7 < 5 ? 'x' : 'y');
  }
  const Verdicts verdicts = FusionOf(votes, {GetParam()}).verdicts;
  EXPECT_THAT(verdicts.best, ElementsAre(1, 0));
  EXPECT_GE(verdicts.probability[0], 0.6);
  EXPECT_LT(verdicts.conflict[0], 1);
}

TEST_P(EveryMethod, FollowsALoneAssessorAndSaysThatNothingChecksThem) {
  const Fusion fusion = FusionOf(Grid({"x", "x", "x", "x", "x", "y"}), {GetParam()});
  EXPECT_THAT(fusion.verdicts.best, ElementsAre(0, 0, 0, 0, 0, 1));
  EXPECT_THAT(fusion.warnings, Contains(Says("reliability is unknown")));
}

TEST_P(EveryMethod, TakesOneVoteOneClassAndAnItemWithNoEvidence) {
  EXPECT_EQ(FusionOf(Grid({"x"}), {GetParam()}).verdicts.probability[0], 1);
  const Fusion fusion = FusionOf(Grid({"xx", "yy", "??"}), {GetParam()});
  EXPECT_EQ(fusion.verdicts.notes[2], Note::kNoEvidence);
  EXPECT_EQ(fusion.verdicts.belief[2], 0);
  EXPECT_EQ(fusion.verdicts.plausibility[2], 1);
}

TEST_P(EveryMethod, FixesASettledAnswerOverGoldAndVotes) {
  const FusionOptions options = {.gold = {TextTable("item,truth\n0,x\n1,x\n")},
                                 .settled = {{"0", "Y"}}};
  const Fusion fusion =
      FusionOf(Grid({"xx", "yy", "xx"}), {.method = GetParam(), .options = options});
  EXPECT_THAT(std::span(fusion.verdicts.best).first(2), ElementsAre(1, 0));
  EXPECT_THAT(std::span(fusion.verdicts.notes).first(2), ElementsAre(Note::kSettled, Note::kGold));
}

TEST_P(EveryMethod, NeverLearnsFromTheTruth) {
  const std::string votes = Grid({"xxy", "xyy", "yyy", "xyx"});
  const FusionOptions options = {.truth = {TextTable("item,truth\n0,y\n1,x\n")}};
  EXPECT_EQ(FusionOf(votes, {.method = GetParam(), .options = options}).verdicts.probability,
            FusionOf(votes, {GetParam()}).verdicts.probability);
}

TEST_P(EveryMethod, CanBeCancelled) {
  Harness harness;
  harness.CancelAt(0);
  EXPECT_TRUE(
      Fails([&] { FusionOf(Grid({"xy", "xx"}), {GetParam()}, harness); }, ErrorCode::kCancelled));
}

TEST(Fusion, NamesEachFaultInAnswers) {
  const auto fails = [](const FusionOptions& options, ErrorCode code, const char* part) {
    return Fails([&] { FusionOf(Grid({"xy"}), {.options = options}); }, code, part);
  };
  constexpr ErrorCode kInput = ErrorCode::kBadInput;
  EXPECT_TRUE(fails({.gold = {TextTable("item,truth\n0,z\n")}}, kInput, "is not x or y"));
  EXPECT_TRUE(fails({.gold = {TextTable("item,truth\n00,x\n")}}, kInput, "no item in common"));
  EXPECT_TRUE(fails({.truth = {TextTable("item,truth\n0,x\n0,y\n")}}, kInput, "both"));
  EXPECT_TRUE(fails({.settled = {{"7", "x"}}}, ErrorCode::kBadOption, "no item \"7\""));
}

TEST(Fusion, RefusesMatricesThatWouldNotFit) {
  const std::string votes = Simulate({.accuracies = {0.5, 0.5}, .classes = 50}).votes;
  EXPECT_TRUE(Fails([&] { FusionOf(votes, {}, Harness(1, 1e4)); }, ErrorCode::kTooLarge, "Merge"));
}

// One round from the vote shares, by hand: the classes are equally common. Given x and given y, a
// says x with chances 1 and 1/3, and b says y with chances 1/3 and 1.
TEST(DawidSkene, MatchesOneRoundWorkedByHand) {
  const Fusion fusion = FusionOf(Grid({"xx", "xy", "yy", "x.", ".y"}),
                                 {.method = "dawid-skene", .set = {{"rounds", 1.0}}});
  EXPECT_NEAR(fusion.verdicts.probability[3], 0.75, 1e-9);
  EXPECT_NEAR(fusion.verdicts.probability[1], 0.5, 1e-9);
}

TEST(Report, TheQueueAndTheTradeoffsFollowTheConfidence) {
  const Fusion fusion = FusionOf(Grid({"xxxx", "xxxy", "xxyy", "xyyyy"}), {"majority"});
  EXPECT_THAT(ReviewQueue(fusion, 0.9), ElementsAre(2, 1, 3));
  EXPECT_EQ(DecidedLabels(fusion, 0.8).Rows(), 2);
  const std::vector<Tradeoff> points =
      Tradeoffs(fusion.verdicts, std::vector<int8_t>{1, 0, 0, -1}, std::vector{0.75, 0.8, 1.0});
  EXPECT_THAT(points[0],
              testing::FieldsAre(0.75, 3, testing::Optional(testing::DoubleEq(0.15)), 0.5));
  EXPECT_EQ(points[1].decided, 2);
  EXPECT_THAT(points[2], testing::FieldsAre(1, 1, 0, 0));
}

TEST(Report, SpellsTheTruthAsTheClasses) {
  const FusionOptions options = {.truth = {TextTable("item,truth\n0,X\n1,?\n2,Other\n")}};
  const table::Table columns = ItemColumns(FusionOf(Grid({"x", "y", "x"}), {.options = options}));
  const table::Column& truth = columns[columns.Columns() - 1];
  EXPECT_THAT((std::vector{truth.Spell(0), truth.Spell(1), truth.Spell(2)}),
              ElementsAre("x", "undecided", "Other"));
}

}  // namespace
}  // namespace credence::fusion
