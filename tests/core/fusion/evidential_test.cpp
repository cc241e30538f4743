#include "tests/core/fusion/support.h"

namespace credence::fusion {
namespace {

// Accuracy on 400 items has a standard error of about 0.02. Each margin is well under the gap that
// the assessors' accuracies imply.

TEST(Evidential, FindsTheExpertsAmongGuessers) {
  for (const uint64_t seed : {1, 2, 3}) {
    const Simulation crowd = Simulate(
        {.accuracies = {0.9, 0.9, 0.9, 0.35, 0.35, 0.35, 0.35}, .classes = 3, .seed = seed});
    EXPECT_GT(crowd.Accuracy(), 0.94);
    EXPECT_GT(crowd.Accuracy(), crowd.Accuracy({"majority"}) + 0.03);
  }
}

TEST(Evidential, CountsCopiersAboutOnce) {
  for (const uint64_t seed : {1, 2, 3}) {
    const Simulation crowd = Simulate(
        {.accuracies = {0.85, 0.85, 0.85, 0.85, 0.85, 0.65, 0, 0}, .copiers = 3, .seed = seed});
    EXPECT_GT(crowd.Accuracy(), 0.92);
    EXPECT_LT(crowd.Accuracy({"dawid-skene"}), 0.8);
    const Fusion fusion = FusionOf(crowd.votes);
    EXPECT_GT(fusion.trust.records[0].independence, 0.7);
    EXPECT_LT(fusion.trust.records[7].independence, 0.5);
  }
}

TEST(Evidential, GoldOverturnsAWrongMajority) {
  const Simulation crowd = Simulate({.accuracies = {0.9, 0.9, 0.15, 0.15, 0.15}});
  std::string gold = "item,truth\n";
  for (size_t item = 0; item < 20; ++item) gold += Format("{},{}\n", item, crowd.truth[item]);
  EXPECT_LT(crowd.Accuracy(), 0.2);
  EXPECT_GT(crowd.Accuracy({.options = {.gold = {TextTable(gold)}}}), 0.9);
}

TEST(Evidential, AFewMistypedLabelsChangeLittle) {
  Simulation crowd = Simulate({.accuracies = {0.95, 0.9, 0.55, 0.55, 0.55, 0.55, 0.55, 0.55}});
  const double clean = crowd.Accuracy();
  crowd.votes += "0,x,a\n1,x,b\n2,x,c\n3,x,d\n";
  EXPECT_NEAR(crowd.Accuracy(), clean, 0.02);
}

TEST(Evidential, FewVotesLeaveIgnorance) {
  const Verdicts verdicts = FusionOf(Grid({"x...", "xxxx", ".y..", "yyyy"})).verdicts;
  EXPECT_LT(verdicts.probability[0], verdicts.probability[1]);
  EXPECT_GT(verdicts.plausibility[0] - verdicts.belief[0],
            verdicts.plausibility[1] - verdicts.belief[1]);
}

TEST(Evidential, DontKnowChangesNothingAndBorderlineWeakens) {
  const std::string votes = Simulate({.accuracies = {0.8, 0.8, 0.8}, .items = 40}).votes;
  const double plain = FusionOf(votes).verdicts.probability[0];
  EXPECT_EQ(FusionOf(votes + "0,other,unknown\n").verdicts.probability[0], plain);
  EXPECT_LT(FusionOf(votes + "0,other,borderline\n").verdicts.probability[0], plain);
}

TEST(Evidential, ASetOfClassesRulesOutTheRest) {
  const Fusion fusion = FusionOf(Grid({"xx", "yy", "zz", "pq"}),
                                 {.votes = {.meanings = {{"p", Sense::kClasses, {"x", "y"}},
                                                         {"q", Sense::kClasses, {"y", "z"}}}}});
  EXPECT_EQ(fusion.frame[fusion.verdicts.best[3]], "y");
}

}  // namespace
}  // namespace credence::fusion
