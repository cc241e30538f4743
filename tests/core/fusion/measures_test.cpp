// Agreement, trust and the score against the truth.
#include "core/fusion/report/agreement.h"
#include "core/fusion/report/score.h"
#include "tests/core/fusion/support.h"

namespace credence::fusion {
namespace {

using testing::DoubleNear;
using testing::ElementsAre;
using testing::Optional;

// The twelve units and four observers of Krippendorff's worked example, whose alpha is 0.743.
TEST(Agreement, MatchesKrippendorffsExample) {
  const Votes votes = VotesOf(Grid({"11.1", "2232", "3333", "3333", "2222", "1234", "4444", "1121",
                                    "2222", ".555", "..11", ".3.."}));
  const Agreement agreement = MeasureAgreement(votes, Harness());
  EXPECT_THAT(agreement.alpha, Optional(DoubleNear(0.743, 5e-4)));
  EXPECT_EQ(agreement.first_pass_alpha, std::nullopt);
}

TEST(Agreement, IsUndefinedWithoutOverlapOrVariety) {
  EXPECT_EQ(MeasureAgreement(VotesOf(Grid({"x.", ".y"})), Harness()).alpha, std::nullopt);
  EXPECT_EQ(MeasureAgreement(VotesOf(Grid({"xx", "xx"})), Harness()).alpha, std::nullopt);
}

TEST(Agreement, TheFirstPassLeavesRevisionsOut) {
  const Agreement agreement = MeasureAgreement(
      VotesOf("item,worker,label,period\n1,a,x,initial\n1,b,y,initial\n1,b,x,revised\n"
              "2,a,y,initial\n2,b,y,initial\n"),
      Harness());
  EXPECT_EQ(agreement.alpha, 1);
  EXPECT_EQ(agreement.first_pass_alpha, 0);
}

// Kappa is 2 x accuracy - 1 for two even classes, less a little for the others' own mistakes.
TEST(Trust, TellsCarefulAssessorsFromAGuesser) {
  const Simulation crowd = Simulate({.accuracies = {0.9, 0.9, 0.9, 0.9, 0.5}});
  const std::vector<Record> records = FusionOf(crowd.votes + "0,new,1\n").trust.records;
  EXPECT_EQ(records[0].verdict, Trust::kTrustworthy);
  EXPECT_EQ(records[4].verdict, Trust::kUntrustworthy);
  EXPECT_EQ(records[5].verdict, Trust::kUndecided);
  const Reliability careful = records[0].reliability.value_or(Reliability());
  EXPECT_NEAR(careful.value, 0.76, 0.1);
  EXPECT_NEAR(careful.high - careful.low, 0.13, 0.03);
}

TEST(Trust, NobodyVouchesForThemselves) {
  const Record record = FusionOf(Grid({"xy", "yx", "xx", "y."}), {"majority"}).trust.records[0];
  EXPECT_EQ(record.items, 4);
  EXPECT_EQ(record.judged, 3);
  EXPECT_EQ(record.agreed, 1);
}

TEST(Score, MatchesAMatrixWorkedByHand) {
  const FusionOptions options = {
      .settled = {{"5", "x"}}, .truth = {TextTable("item,truth\n0,x\n1,x\n2,x\n3,y\n4,?\n5,x\n")}};
  const Fusion fusion = FusionOf(Grid({"xxxx", "xxxy", "xyyy", "yyyy", "xxxx", "yyyy"}),
                                 {.method = "majority", .options = options});
  const Score score = ScoreFusion(fusion, fusion.truth.value_or(Keyed()));
  EXPECT_THAT(score.classes[0].best, ElementsAre(2, 1, 0));
  EXPECT_THAT(score.classes[1].best, ElementsAre(0, 1, 0));
  EXPECT_THAT(score.classes[2].best, ElementsAre(1, 0, 0));
  EXPECT_EQ(score.given, 1);
  EXPECT_EQ(score.accuracy, 0.75);
  EXPECT_EQ(score.calibration_error, 0.125);
  const TrueClass& y = score.classes[1];
  EXPECT_EQ(y.precision, 0.5);
  EXPECT_EQ(y.recall, 1);
  EXPECT_EQ(y.specificity, 2.0 / 3);
  EXPECT_EQ(y.f_score, 2.0 / 3);
}

TEST(Score, FitsScoresByTheStandardDefinitions) {
  const ScoreFit fit = FitScores(std::vector{0.25, 1.0, 0.5}, std::vector{0.0, 0.5, 1.0});
  EXPECT_EQ(fit.chi_squared, 0.75);
  EXPECT_EQ(fit.relative_error, 0.75);
  EXPECT_EQ(fit.r_squared, -0.125);
  EXPECT_THAT(fit.kendall, Optional(DoubleNear(1.0 / 3, 1e-12)));
  EXPECT_THAT(fit.spearman, Optional(DoubleNear(0.5, 1e-12)));
  EXPECT_THAT(FitScores(std::vector{0.5, 1.0}, std::vector{0.0, 0.0}).r_squared, testing::IsNan());
}

}  // namespace
}  // namespace credence::fusion
