#include "core/learn/auto/ensemble.h"

#include <cmath>
#include <set>

#include "core/base/json.h"
#include "tests/core/learn/rings.h"
#include "tests/core/support/harness.h"

namespace credence::learn::ensemble {
namespace {

Fit Fuse(const Examples& examples) {
  return FitEnsemble(examples, {.trees = 50}, Random(1), Harness());
}

TEST(Ensemble, IsCalibratedOnNewRows) {
  const Examples test = Rings(2000, 3, 2, 0.45);
  const Fit fit = Fuse(Rings(500, 3, 1, 0.45));
  const Matrix<float> scores = fit.model->Score(test.features, Harness());
  double confidence = 0;
  for (size_t row = 0; row < 2000; ++row) confidence += std::ranges::max(scores.Row(row)) / 2000;
  // The best possible is 0.81, and 500 rows fix a share to within about 0.04.
  EXPECT_GT(Accuracy(scores, test), 0.74);
  EXPECT_NEAR(confidence, Accuracy(scores, test), 0.05);
}

TEST(Ensemble, BeliefAndPlausibilityEncloseEachScore) {
  const Examples examples = Rings(120, 3, 1, 0.45);
  const Fit fit = Fuse(examples);
  const WeighedScores weighed =
      fit.model->Weigh(examples.features, Harness()).value_or(WeighedScores());
  ASSERT_EQ(weighed.scores, fit.model->Score(examples.features, Harness()));
  for (size_t i = 0; i < weighed.scores.Values().size(); ++i) {
    ASSERT_LE(weighed.belief.Values()[i], weighed.scores.Values()[i]);
    ASSERT_GE(weighed.plausibility.Values()[i], weighed.scores.Values()[i]);
    ASSERT_LT(weighed.belief.Values()[i], weighed.plausibility.Values()[i]);
  }
  EXPECT_THAT(weighed.conflict, testing::Contains(testing::Gt(0.01)));
}

TEST(Ensemble, GivesTheBaseRateWhereRepeatedRowsAreAllThereIsToLearn) {
  const Fit fit = Fuse(RepeatedNoise(400));
  double distance = 0;
  for (const float probability : fit.held_out.Values())
    distance += std::abs(probability - 0.5) / 800;
  EXPECT_LT(distance, 0.06);
}

TEST(Ensemble, FusesATwinSvmAnImmuneLearnerAndForests) {
  const Fit fit = Fuse(Rings(90, 2, 1));
  const Json saved = fit.model->Save();
  std::set<std::string> learners;
  for (const Json& member : saved["members"]) learners.insert(member["learner"].get<std::string>());
  EXPECT_THAT(learners, testing::UnorderedElementsAre(kSvm, kImmune, kForest));
  EXPECT_FALSE(fit.model->MemoryCells().labels.empty());
}

// A board of 4 x 4 squares beside three columns of noise, which swamp every distance.
TEST(Ensemble, LeansOnTheSharpForestWhereEdgesDecide) {
  const auto board = [](uint64_t seed) {
    Random random(seed);
    Examples examples{{5}, Matrix<float>(800, 5), {}, 2};
    for (size_t row = 0; row < 800; ++row) {
      const std::span<float> x = examples.features.Row(row);
      for (float& value : x) value = static_cast<float>(4 * random.Uniform());
      examples.labels.push_back((static_cast<uint32_t>(x[0]) + static_cast<uint32_t>(x[1])) % 2);
    }
    return examples;
  };
  const Fit fit = Fuse(board(1));
  const Examples test = board(2);
  EXPECT_GT(FigureOf(fit, "Weight of the sharp forest"), 0.6);
  EXPECT_GT(Accuracy(fit.model->Score(test.features, Harness()), test), 0.85);
}

TEST(Ensemble, RefusesAMemberThatIsItselfAnEnsemble) {
  const Examples examples = Rings(30, 2, 1);
  Json saved = Fuse(examples).model->Save();
  saved["members"][0]["learner"] = "auto";
  EXPECT_TRUE(Fails([&] { LoadEnsemble(saved, examples.layout, 2); }, ErrorCode::kBadInput));
}

// Only a narrow kernel can follow these stripes.
TEST(ChoosePlans, NarrowsTheKernelWhereThatPays) {
  Random random(1);
  Examples examples{{1}, Matrix<float>(400, 1), {}, 2};
  for (float& value : examples.features.Values()) {
    value = static_cast<float>(random.Uniform());
    examples.labels.push_back(static_cast<uint32_t>(value * 6) % 2);
  }
  const auto gamma = [&](bool tune) {
    const auto plans = ChoosePlans(examples, examples, {.tune = tune}, Random(1), Harness());
    return std::get<double>(plans.back().values.at("gamma"));
  };
  EXPECT_GT(gamma(true), 2 * gamma(false));
}

}  // namespace
}  // namespace credence::learn::ensemble
