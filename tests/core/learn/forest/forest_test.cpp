#include "core/learn/forest/forest.h"

#include <cmath>

#include "core/base/json.h"
#include "core/learn/save/stored.h"
#include "tests/core/learn/rings.h"
#include "tests/core/support/harness.h"

namespace credence::learn::forest {
namespace {

Fit Grow(const Examples& examples, const Options& options) {
  return FitForest(examples, options, Random(1), Harness());
}

TEST(Forest, SeparatesRings) {
  const Examples train = Rings(600, 3, 1);
  const Examples test = Rings(300, 3, 2);
  const Fit fit = Grow(train, {.trees = 60, .hold_out = true});
  EXPECT_GT(Accuracy(fit.model->Score(test.features, Harness()), test), 0.92);
  EXPECT_GT(Accuracy(fit.held_out, train), 0.92);
}

// Runs of more than 255 rows and tables of more than 16 columns take paths of their own.
TEST(Forest, AFullyGrownTreeFindsTheOneColumnThatVaries) {
  Examples examples{{40}, Matrix<float>(1000, 40), {}, 2};
  for (uint32_t row = 0; row < 1000; ++row) {
    examples.features(row, 23) = static_cast<float>(row % 50);
    examples.labels.push_back(row % 2);
  }
  const Fit fit = Grow(examples, {.trees = 1, .candidates = 1, .leaf_rows = 1, .sample = 1});
  const Matrix<float> scores = fit.model->Score(examples.features, Harness());
  for (uint32_t row = 0; row < 1000; ++row) ASSERT_EQ(scores(row, row % 2), 1);
  EXPECT_EQ(FigureOf(fit, "Leaves a tree"), 50);
}

TEST(Forest, TakesThePurestCandidate) {
  Random random(1);
  Examples examples{{20}, Matrix<float>(700, 20), {}, 2};
  for (uint32_t row = 0; row < 700; ++row) {
    for (float& value : examples.features.Row(row)) value = static_cast<float>(random.Normal());
    examples.labels.push_back(row % 2);
    examples.features(row, 7) = static_cast<float>(row % 2);
  }
  EXPECT_EQ(FigureOf(Grow(examples, {.trees = 5, .candidates = 20}), "Leaves a tree"), 2);
}

// One cut parts the classes. A single draw seldom meets it, and each miss adds a leaf.
TEST(Forest, MoreThresholdsFindASharpEdgeSooner) {
  Examples examples{{1}, Matrix<float>(200, 1), {}, 2};
  for (uint32_t row = 0; row < 200; ++row) {
    examples.features(row, 0) = static_cast<float>(row);
    examples.labels.push_back(row < 70 ? 0 : 1);
  }
  const auto leaves = [&](size_t thresholds) {
    return FigureOf(Grow(examples, {.trees = 30, .thresholds = thresholds, .leaf_rows = 1}),
                    "Leaves a tree");
  };
  EXPECT_GT(leaves(1), 6);
  EXPECT_LT(leaves(100), 3);
}

TEST(Forest, ALeafHoldsTheWeighedShares) {
  const Examples examples = Rings(30, 2, 1);
  const auto share = [&](bool weigh) {
    return Grow(examples, {.trees = 1, .leaf_rows = 16, .sample = 1, .weigh_classes = weigh})
        .model->Score(examples.features, Harness())(0, 1);
  };
  EXPECT_FLOAT_EQ(share(false), 1.0F / 3);
  EXPECT_FLOAT_EQ(share(true), 0.5);
}

TEST(Forest, SplitsLevelsIntoSubsetsAndHedgesOnAnUnseenOne) {
  Examples examples{{0, {400}}, Matrix<float>(4000, 1), {}, 2};
  for (uint32_t row = 0; row < 4000; ++row) {
    examples.features(row, 0) = static_cast<float>(row % 400);
    examples.labels.push_back(row % 2);
  }
  const Fit fit = Grow(examples, {.trees = 60, .leaf_rows = 1});
  EXPECT_GT(Accuracy(fit.model->Score(examples.features, Harness()), examples), 0.99);
  EXPECT_NEAR(fit.model->Score({1, 1, 400}, Harness())(0, 0), 0.5, 0.2);
}

TEST(Forest, SeesOnlyTheOrderOfAColumn) {
  Examples examples = Rings(200, 2, 1);
  const auto score = [&] {
    return Grow(examples, {.trees = 5}).model->Score(examples.features, Harness());
  };
  const Matrix<float> plain = score();
  for (size_t row = 0; row < 200; ++row) {
    examples.features(row, 0) = std::exp(15 * examples.features(row, 0));
  }
  EXPECT_EQ(score(), plain);
}

TEST(Forest, HeldOutScoresKnowNothingOfTheirRowsGroup) {
  const Examples noise = RepeatedNoise(400);
  const Fit fit = Grow(noise, {.trees = 100, .leaf_rows = 1, .hold_out = true});
  EXPECT_GT(Accuracy(fit.model->Score(noise.features, Harness()), noise), 0.95);
  EXPECT_NEAR(Accuracy(fit.held_out, noise), 0.5, 0.11);  // Three standard errors.
  EXPECT_EQ(Grow(noise, {.trees = 20, .sample = 1, .hold_out = true}).held_out.Rows(), 0);
}

TEST(Forest, SamplesAnOverwhelmingClassDownAndCanWeighItBack) {
  Examples examples = RepeatedNoise(6000);
  for (uint32_t row = 0; row < 6000; ++row) examples.labels[row] = row < 100 ? 1 : 0;
  const auto leaves = [&](double majority) {
    return FigureOf(Grow(examples, {.trees = 3, .leaf_rows = 1, .majority = majority}),
                    "Leaves a tree");
  };
  EXPECT_LT(leaves(3), leaves(0) / 2);
  const Fit stumps = Grow(examples, {.trees = 40, .leaf_rows = 6000, .weigh_classes = false});
  EXPECT_NEAR(stumps.model->Score(examples.features, Harness())(0, 1), 100.0 / 6000, 0.002);
}

TEST(Forest, TreeRowsBoundsTheModel) {
  const Fit fit = Grow(RepeatedNoise(4000), {.trees = 5, .leaf_rows = 1, .tree_rows = 100});
  EXPECT_LT(FigureOf(fit, "Leaves a tree"), 100);
}

// One split of a nominal column at code 127, with a pure leaf and a mixed one.
Json StoredForest(const std::vector<uint32_t>& nodes = {127, 1, 0x80000001, 0, 0x80000002, 2}) {
  return {{"edges", ""},
          {"trees",
           {{{"salt", 7U},
             {"nodes", SaveArray(nodes)},
             {"classes", SaveArray(std::vector<uint32_t>{0, 1, 0, 1})},
             {"shares", SaveArray(std::vector<float>{1, 1, 0.25, 0.75})}}}}};
}

TEST(Forest, OpensTheFirstStoredFormat) {
  const auto model = LoadForest(StoredForest(), {0, {8}}, 2);
  std::vector<float> shares(8);
  for (size_t level = 0; level < 8; ++level) {
    shares[level] = model->Score({1, 1, static_cast<float>(level)}, Harness())(0, 1);
  }
  EXPECT_THAT(shares, testing::ElementsAre(0.75, 0.75, 0, 0, 0.75, 0, 0, 0.75));
}

TEST(Forest, RefusesNodesThatLeadNowhere) {
  for (const std::vector<uint32_t>& nodes :
       std::vector<std::vector<uint32_t>>{{},
                                          {127, 0, 0x80000001, 0},
                                          {127, 2, 0x80000001, 0, 0x80000001, 0},
                                          {256, 1, 0x80000001, 0, 0x80000001, 0},
                                          {0x80000000, 0},
                                          {0x80000002, 3},
                                          {0x80000002, UINT32_MAX}}) {
    EXPECT_TRUE(Fails([&] { LoadForest(StoredForest(nodes), {0, {8}}, 2); }, ErrorCode::kBadInput));
  }
}

}  // namespace
}  // namespace credence::learn::forest
