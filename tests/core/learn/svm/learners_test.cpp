#include "core/learn/svm/learners.h"

#include "tests/core/learn/rings.h"
#include "tests/core/support/harness.h"

namespace credence::learn {
namespace {

using namespace std::string_literals;

constexpr std::array kOneKernel = {"twin-svm", "ls-twin-svm", "svm"};

TEST(SvmLearners, CurvedKernelsSeparateRingsAndTheLinearOneCannot) {
  const Examples train = Rings(120, 2, 1);
  const Examples test = Rings(150, 2, 2);
  for (const char* const id : kOneKernel) {
    for (const std::string basis : {"reduced", "full"}) {
      for (const std::string kernel : {"linear", "gaussian", "polynomial", "tanh", "custom"}) {
        // The exact machine needs a kernel that is positive semi-definite.
        if (id == "svm"s && basis == "full" && (kernel == "tanh" || kernel == "custom")) continue;
        const Fit fit = FitLearner(id, train,
                                   {{"kernel", kernel},
                                    {"gamma", 1.0},
                                    {"offset", 0.5},
                                    {"degree", 2.0},
                                    {"basis", basis},
                                    {"basis-rows", 20.0},
                                    {"calibrate", false}});
        const double accuracy = Accuracy(fit.model->Score(test.features, Harness()), test);
        EXPECT_EQ(accuracy > 0.85, kernel != "linear") << id << basis << kernel << accuracy;
      }
    }
  }
}

TEST(SvmLearners, TellManyClassesApart) {
  const Examples train = Rings(200, 4, 1);
  const Examples test = Rings(200, 4, 2);
  for (const char* const id : kOneKernel) {
    const Fit fit = FitLearner(id, train, {{"gamma", 0.5}});
    EXPECT_GT(Accuracy(fit.model->Score(test.features, Harness()), test), 0.85) << id;
    EXPECT_GT(Accuracy(fit.held_out, train), 0.8) << id;
  }
}

TEST(SvmLearners, HeldOutScoresKnowNothingOfTheirRowsGroup) {
  const Examples noise = RepeatedNoise(200);
  for (const char* const id : kOneKernel) {
    for (const std::string basis : {"reduced", "full"}) {
      const Fit fit = FitLearner(id, noise, {{"gamma", 1.0}, {"basis", basis}});
      EXPECT_GT(Accuracy(fit.model->Score(noise.features, Harness()), noise), 0.95) << id;
      EXPECT_NEAR(Accuracy(fit.held_out, noise), 0.5, 0.15) << id;  // Three standard errors.
    }
  }
}

// With thousands of levels a linear plane is found through its kernel, and not level by level.
TEST(SvmLearners, ALinearPlaneUsesNominalColumns) {
  for (const uint32_t levels : {6, 5000}) {
    Examples examples{{0, {levels}}, Matrix<float>(60, 1), {}, 2};
    for (uint32_t row = 0; row < 60; ++row) {
      examples.features(row, 0) = static_cast<float>(row % 6);
      examples.labels.push_back(row % 2);
    }
    for (const char* const id : kOneKernel) {
      const Fit fit = FitLearner(id, examples, {{"kernel", "linear"s}});
      EXPECT_EQ(Accuracy(fit.held_out, examples), 1) << id;
      EXPECT_EQ(fit.model->HoldsTrainingRows(), levels > 6) << id;
    }
  }
}

TEST(SvmLearners, WarnWhenTheSolverStopsShort) {
  EXPECT_THAT(FitLearner("twin-svm", Rings(90, 2, 1, 0.5), {{"max-sweeps", 1.0}}).warnings,
              testing::ElementsAre(Says("max-sweeps")));
}

TEST(SvmLearners, RefuseAFullBasisThatWouldNotFit) {
  const Examples examples = Rings(3000, 2, 1);
  for (const Learner& learner : SvmLearners()) {
    const Settings settings(learner.method.parameters, Preset::kPaper);
    EXPECT_TRUE(Fails([&] { learner.fit(examples, settings, Random(1), Harness(1, 1e7)); },
                      ErrorCode::kTooLarge, "reduced"));
  }
}

}  // namespace
}  // namespace credence::learn
