#include "core/evidence/mass_file.h"

#include "tests/core/evidence/support.h"

namespace credence::evidence {
namespace {

constexpr std::string_view kText = R"({"sources": [
  {"name": "One", "masses": {"*": 0.25, "a": 0.5, "{a , b c}": 0.25}},
  {"masses": [{"set": ["b c", "d"], "mass": 1}], "discount": 0.5}]})";

TEST(MassFile, ReadsBothFormsAndInfersTheFrame) {
  const MassFile file = ParseMassFile(kText);
  EXPECT_THAT(file.frame, testing::ElementsAre("a", "b c", "d"));
  EXPECT_THAT(file.names, testing::ElementsAre("One", "Source 2"));
  EXPECT_TRUE(Same(file.sources[0], {3, {{0b001, 0.5}, {0b011, 0.25}, {0b111, 0.25}}}));
  EXPECT_TRUE(Same(file.sources[1], {3, {{0b110, 0.5}, {0b111, 0.5}}}));
}

TEST(MassFile, NamesEachFault) {
  const std::pair<const char*, const char*> cases[] = {
      {"{\n,", "line 2"},
      {"[]", "\"sources\""},
      {R"({"sources": []})", "one source or more"},
      {R"({"sources": [{"masses": {"a": 0.9}}]})", "add up to 0.9"},
      {R"({"sources": [{"masses": {"a": -1}}]})", "not -1"},
      {R"({"sources": [{"masses": {"a": 1e999}}]})", "too large"},
      {R"({"sources": [{"masses": {"": 1}}]})", "empty set"},
      {R"({"sources": [{"masses": {"a": 1}, "weight": 1}]})", "\"weight\""},
      {R"({"frame": ["a"], "sources": [{"masses": {"b": 1}}]})", "not in the frame"},
  };
  for (const auto& [text, part] : cases) {
    EXPECT_TRUE(Fails([&] { ParseMassFile(text); }, ErrorCode::kBadInput, part)) << text;
  }
}

TEST(MassFile, ReadsOrRefusesAnyDamagedText) {
  constexpr std::string_view kMarks = "{}[]\",:*01-e. ";
  Random random(1);
  int refused = 0;
  for (int trial = 0; trial < 1000; ++trial) {
    std::string text(kText);
    text[random.Below(text.size())] = kMarks[random.Below(kMarks.size())];
    try {
      const Mass first = ParseMassFile(text).sources.front();
      EXPECT_NEAR(first.Belief(first.Frame()), 1, 1e-12);
    } catch (const Error&) {
      ++refused;
    }
  }
  EXPECT_GT(refused, 500);
}

}  // namespace
}  // namespace credence::evidence
