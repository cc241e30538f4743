#include "core/base/parameter.h"

#include "tests/core/support/harness.h"

namespace credence::inline base {
namespace {

using namespace std::string_literals;

Settings Resolve(Preset preset, const Values& overrides = {}) {
  const std::vector<Parameter> parameters = {
      {.name = "cost", .title = "", .help = "", .initial = 1.0, .paper = 8.0, .min = 0},
      {.name = "k",
       .title = "",
       .help = "",
       .kind = ParameterKind::kInteger,
       .initial = 3.0,
       .min = 1},
      {.name = "prune", .title = "", .help = "", .kind = ParameterKind::kFlag, .initial = false},
      {.name = "kernel",
       .title = "",
       .help = "",
       .kind = ParameterKind::kChoice,
       .initial = "linear"s,
       .choices = {"linear", "gaussian"}}};
  return Settings(parameters, preset, overrides);
}

TEST(Settings, AnOverrideBeatsThePresetWhichBeatsTheDefault) {
  EXPECT_EQ(Resolve(Preset::kDefault).Number("cost"), 1);
  EXPECT_EQ(Resolve(Preset::kPaper).Number("cost"), 8);
  EXPECT_EQ(Resolve(Preset::kPaper).Integer("k"), 3);
  EXPECT_EQ(Resolve(Preset::kPaper, {{"cost", 0.1}}).Number("cost"), 0.1);
}

TEST(Settings, ReadsValuesSpelledAsText) {
  const Settings settings =
      Resolve(Preset::kDefault,
              {{"cost", "1e-2"s}, {"k", "7"s}, {"prune", "true"s}, {"kernel", "gaussian"s}});
  EXPECT_EQ(settings.Number("cost"), 0.01);
  EXPECT_EQ(settings.Integer("k"), 7);
  EXPECT_TRUE(settings.Flag("prune"));
  EXPECT_EQ(settings.Text("kernel"), "gaussian");
}

TEST(Settings, RefusesWhatItCannotUseAndSaysWhatItCan) {
  const auto refuses = [](const char* name, const std::string& value, const char* message) {
    return Fails([&] { Resolve(Preset::kDefault, {{name, value}}); }, ErrorCode::kBadOption,
                 message);
  };
  EXPECT_TRUE(refuses("cots", "1", "no parameter \"cots\". Use cost, k, prune or kernel."));
  EXPECT_TRUE(refuses("k", "2.5", "k must be a whole number from 1, not \"2.5\"."));
  EXPECT_TRUE(refuses("k", "1e12", "up to 2147483647"));
  EXPECT_TRUE(refuses("kernel", "rbf", "linear or gaussian"));
  EXPECT_TRUE(refuses("prune", "1", "true or false"));
  for (const char* value : {"-1", "", "nan", "inf", "1,5", "2x"}) {
    EXPECT_TRUE(refuses("cost", value, "cost must be a number from 0")) << value;
  }
}

}  // namespace
}  // namespace credence::inline base
