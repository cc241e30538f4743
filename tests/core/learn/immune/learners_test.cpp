#include "core/learn/immune/learners.h"

#include <algorithm>
#include <cmath>
#include <set>

#include "tests/core/learn/immune/support.h"
#include "tests/core/learn/rings.h"
#include "tests/core/support/harness.h"

namespace credence::learn {
namespace {

using testing::ElementsAre;

// Two classes told apart by the first three of 16 two-level columns, each of which is right nine
// times in ten. The rest are noise.
Examples Ballots(size_t rows, uint64_t seed) {
  Random random(seed);
  Examples examples = {{0, std::vector<uint32_t>(16, 2)}, {rows, 16}, {}, 2};
  for (uint32_t row = 0; row < rows; ++row) {
    examples.labels.push_back(row % 2);
    for (size_t j = 0; j < 16; ++j) {
      examples.features(row, j) = (random.Uniform() < (j < 3 ? 0.9 : 0.5)) == (row % 2 == 1);
    }
  }
  return examples;
}

double TestAccuracy(const Fit& fit, const Examples& test) {
  return Accuracy(fit.model->Score(test.features, Harness()), test);
}

class Immune : public testing::TestWithParam<Learner> {
 protected:
  static Fit Train(const Examples& examples, const Values& values = {},
                   Preset preset = Preset::kDefault) {
    return FitLearner(GetParam().method.id, examples, values, preset);
  }
};

INSTANTIATE_TEST_SUITE_P(All, Immune, testing::ValuesIn(ImmuneLearners()), [](const auto& entry) {
  std::string name(entry.param.method.id);
  std::erase(name, '-');
  return name;
});

TEST_P(Immune, EndsAndLearnsOnNominalColumnsAlone) {
  for (const Preset preset : {Preset::kDefault, Preset::kPaper}) {
    EXPECT_GT(TestAccuracy(Train(Ballots(120, 1), {}, preset), Ballots(200, 2)), 0.7);
  }
}

TEST_P(Immune, KeepsAClassOfOneRowInTheMidstOfAnother) {
  Examples examples = Rings(80, 2, 1);
  examples.features.AppendRow(TakeRows(examples.features, std::vector<uint32_t>{0}).Row(0));
  examples.labels.push_back(examples.classes++);
  for (const Preset preset : {Preset::kDefault, Preset::kPaper}) {
    for (const double limit : {0, 2, 30}) {
      const Fit fit = Train(examples, {{"max-rows", limit}}, preset);
      for (uint32_t label = 0; label < 3; ++label) {
        EXPECT_THAT(fit.model->MemoryCells().labels, testing::Contains(label));
      }
    }
  }
}

TEST_P(Immune, ScoresAreGradedByDefaultAndHardUnderThePaperPreset) {
  const Examples examples = Rings(60, 2, 1);
  const auto distinct = [&](Preset preset) {
    const Matrix<float> scores =
        Train(examples, {}, preset).model->Score(Rings(50, 2, 2).features, Harness());
    return std::set<float>(scores.Values().begin(), scores.Values().end());
  };
  EXPECT_GT(distinct(Preset::kDefault).size(), 90);
  EXPECT_THAT(distinct(Preset::kPaper), ElementsAre(0, 1));
}

TEST_P(Immune, ReportsItsRowsAndCells) {
  const Fit fit = Train(Rings(90, 2, 1), {{"max-rows", 70.0}});
  const auto cells = static_cast<double>(fit.model->MemoryCells().labels.size());
  EXPECT_EQ(FigureOf(fit, "Training rows"), 70);
  EXPECT_EQ(FigureOf(fit, "Rows not sampled"), 20);
  EXPECT_EQ(FigureOf(fit, "Memory cells"), cells);
  EXPECT_DOUBLE_EQ(FigureOf(fit, "Data reduction (%)"), 100 * (1 - cells / 70));
}

TEST_P(Immune, TakesTheLeastValueOfEveryParameter) {
  const Examples examples = Rings(24, 3, 1);
  for (const Parameter& parameter : GetParam().method.parameters) {
    if (!std::isfinite(parameter.min)) continue;
    SCOPED_TRACE(parameter.name);
    try {
      const Fit fit = Train(examples, {{std::string(parameter.name), parameter.min}});
      for (const Figure& figure : fit.summary) EXPECT_TRUE(std::isfinite(figure.value));
      EXPECT_GT(TestAccuracy(fit, examples), 0);
    } catch (const Error& error) {
      EXPECT_THAT(error.what(), testing::HasSubstr(parameter.name));
    }
  }
}

TEST(ImmuneLearners, LearnersWithLocalVotesFollowRings) {
  const Examples train = Rings(400, 2, 1);
  const Examples test = Rings(200, 2, 2);
  for (const char* id : {"airs1", "airs2", "airs2-parallel", "clonalg", "csca"}) {
    EXPECT_GT(TestAccuracy(FitLearner(id, train, {{"neighbours", 1.0}}), test), 0.7) << id;
  }
  for (const char* id : {"airs1", "airs2", "clonalg", "csca", "immunos1", "immunos99"}) {
    EXPECT_GT(TestAccuracy(FitLearner(id, train), test), 0.7) << id;
  }
}

TEST(ImmuneLearners, SamplingThinsOnlyTheLargeClasses) {
  const Fit fit = FitLearner("immunos1", Rings(90, 2, 1), {{"max-rows", 70.0}});
  EXPECT_THAT(CountClasses(fit.model->MemoryCells().labels, 2), ElementsAre(40, 30));
}

TEST(Airs, ItsThresholdIsTheMeanDistanceOverTheDiameter) {
  const Examples examples = ExamplesOf({{0, 0}, {1, 0}, {1, 1}}, {0, 1, 1});
  EXPECT_NEAR(FigureOf(FitLearner("airs2", examples), "Affinity threshold"),
              (2 + std::sqrt(2)) / 3 / std::sqrt(3), 1e-6);
}

TEST(Airs, EachCandidateReplacesItsMatchOrJoinsIt) {
  const Examples examples = Rings(100, 2, 1);
  for (const char* id : {"airs1", "airs2"}) {
    const Values merging = {{"threshold-scalar", 10.0}, {"neighbours", 1.0}};
    EXPECT_EQ(FigureOf(FitLearner(id, examples, merging), "Memory cells"), 2);
    const Fit joining = FitLearner(id, examples, {{"threshold-scalar", 0.0}}, Preset::kPaper);
    EXPECT_EQ(FigureOf(joining, "Memory cell replacements"), 0);
    EXPECT_GT(FigureOf(joining, "Memory cells"), 80);
  }
}

TEST(Airs, CountsTheRowsThatRanOutOfRounds) {
  const Values strict = {
      {"stimulation-threshold", 1.0}, {"max-rounds", 1.0}, {"initial-memory", 0.0}};
  const Fit fit = FitLearner("airs2", Rings(50, 2, 1), strict, Preset::kPaper);
  EXPECT_EQ(FigureOf(fit, "Rows that ran out of rounds"), 48);  // Each class's first is stored.
}

TEST(Airs2Parallel, PruningDropsCellsButNoNearestOne) {
  const Examples examples = Rings(200, 2, 1);
  const auto fit = [&](const std::string& merge) {
    return FitLearner("airs2-parallel", examples,
                      {{"merge", merge}, {"parts", 3.0}, {"neighbours", 1.0}}, Preset::kPaper);
  };
  const Fit whole = fit("concatenate");
  const Fit pruned = fit("prune");
  EXPECT_LT(FigureOf(pruned, "Memory cells"), FigureOf(whole, "Memory cells"));
  EXPECT_EQ(pruned.model->Score(examples.features, Harness()),
            whole.model->Score(examples.features, Harness()));
  EXPECT_EQ(FigureOf(whole, "Training rows, part 3"), 66);
}

TEST(Clonalg, ItsMemoryIsThePoolLessTheRemainder) {
  const Fit fit = FitLearner("clonalg", Rings(40, 2, 1), {{"replacements", 3.0}}, Preset::kPaper);
  EXPECT_EQ(FigureOf(fit, "Memory cells"), 27);
  EXPECT_GT(FigureOf(fit, "Memory cell replacements"), 0);
}

TEST(Clonalg, RefusesSettingsThatContradictEachOther) {
  const auto refused = [](const std::string& name, double value) {
    return Fails([&] { FitLearner("clonalg", Rings(40, 2, 1), {{name, value}}, Preset::kPaper); },
                 ErrorCode::kBadOption, name);
  };
  EXPECT_TRUE(refused("selection-size", 31));
  EXPECT_TRUE(refused("replacements", 4));
  EXPECT_TRUE(refused("clonal-factor", 0.01));
}

TEST(Csca, StopsOnceNoAntibodyErrs) {
  const Examples apart = ExamplesOf({{0}, {0}, {0}, {9}, {9}}, {0, 0, 0, 1, 1});
  const Fit fit = FitLearner("csca", apart, {}, Preset::kPaper);
  EXPECT_EQ(FigureOf(fit, "Generations completed"), 1);
  EXPECT_EQ(FigureOf(fit, "Antibodies pruned per generation"), 3);
  EXPECT_EQ(FigureOf(fit, "Antibody fitness per generation"), 1);
  EXPECT_EQ(FigureOf(fit, "Training accuracy per generation (%)"), 100);
}

TEST(Csca, ClonesAsManyAsAPartitionHasRows) {
  const Fit fit = FitLearner("csca", Rings(600, 2, 1, 0.6),
                             {{"partitions", 2.0}, {"generations", 2.0}}, Preset::kPaper);
  // Each selected antibody's brood is rounded.
  EXPECT_NEAR(FigureOf(fit, "Cloned antibodies per generation"), 300,
              FigureOf(fit, "Selection set size per generation") / 2);
}

TEST(Immunos2, ACentroidHasTheMeanAndTheCommonestLevel) {
  const Examples examples =
      ExamplesOf({{1, 0}, {2, 2}, {6, 2}, {5, 1}, {7, 1}}, {0, 0, 0, 1, 1}, {3});
  const Fit fit = FitLearner("immunos2", examples);
  EXPECT_THAT(fit.model->MemoryCells().features.Values(), ElementsAre(3, 2, 6, 1));
  EXPECT_FALSE(fit.model->HoldsTrainingRows());
  EXPECT_TRUE(
      FitLearner("immunos2", ExamplesOf({{1}, {2}, {5}}, {0, 0, 1})).model->HoldsTrainingRows());
}

TEST(Immunos99, FitnessIsOwnRankCreditOverTheOthers) {
  // Class 1's cells, at 5 and 9, earn 3 and 3 from their class, and 4 and 2 from the other.
  const Examples examples = ExamplesOf({{0}, {1}, {5}, {9}}, {0, 0, 1, 1});
  const Fit fit = FitLearner("immunos99", examples, {{"seed-share", 1.0}}, Preset::kPaper);
  EXPECT_EQ(FigureOf(fit, "Cell fitness per generation", 1), (0.75 + 1.5) / 2);
  EXPECT_EQ(FigureOf(fit, "Cells pruned per generation", 1), 1);
  EXPECT_EQ(FigureOf(fit, "Cloned cells per generation", 1), 2);
}

}  // namespace
}  // namespace credence::learn
