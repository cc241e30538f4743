#include "core/authorship/word_graph.h"

#include "core/authorship/explain/sketch.h"
#include "core/authorship/explain/traits.h"
#include "core/authorship/verify/paper.h"
#include "tests/core/authorship/writers.h"
#include "tests/core/support/harness.h"

namespace credence::authorship {
namespace {

using testing::ElementsAre;

WordGraph GraphOf(const std::string& content, WordGraphOptions options = {}) {
  return BuildWordGraph(std::vector{TextOf(content)}, options);
}

TEST(WordGraph, OfThePapersExampleHasTenVerticesAndFifteenEdges) {
  const WordGraph built = GraphOf(
      "The violence on the TV. The article discussed the idea of the amount of violence on the "
      "news.",
      {.ascii = true});
  EXPECT_EQ(built.graph.vertices, 10);
  EXPECT_EQ(built.graph.edges.size(), 15);
  EXPECT_EQ(built.weights[1], 2);  // "violence on".
}

TEST(WordGraph, KeepsUnicodeWordsUnlessAskedForThePapers) {
  EXPECT_THAT(GraphOf("L'été, λογος").words, ElementsAre("l'", "été", "λογος"));
  EXPECT_THAT(GraphOf("L'été, λογος a.b", {.ascii = true}).words, ElementsAre("lt", "ab"));
}

TEST(WordGraph, JoinsNeitherTextsNorOppositeEdgesUnlessUndirected) {
  const std::vector texts = {TextOf("a b a"), TextOf("c")};
  EXPECT_THAT(BuildWordGraph(texts, {}).weights, ElementsAre(1, 1));
  EXPECT_THAT(BuildWordGraph(texts, {.directed = false}).weights, ElementsAre(2));
}

TEST(WordGraph, IsComparedOnTheWordsThatBothHave) {
  const GraphComparison found = CompareGraphs(GraphOf("a b c"), GraphOf("c b a x"), Harness());
  EXPECT_EQ(found.shared_words, 3);
  // Dice of ab, ac, bc: 4/5, 1/2, 4/5 against 2/3, 2/5, 4/5.
  EXPECT_NEAR(found.similarity.euclidean, 1 - std::sqrt((4.0 / 225 + 0.01) / 3), 1e-12);
}

TEST(Sketch, MarksWhatTheOtherGraphShares) {
  const Sketch sketch = SketchGraph(GraphOf("a b a c"), GraphOf("a b"), Harness());
  EXPECT_THAT(sketch.shared_words, ElementsAre(true, true, false));
  EXPECT_EQ(sketch.edges, 3);
  EXPECT_EQ(sketch.edges_shared, 1);
}

TEST(Traits, NameAMarkThatOnlyOneSideUses) {
  std::string prose = Writer{1}.Prose(1);
  std::ranges::replace(prose, '.', '#');
  const Habits traits = FindHabits({{Writer{1}.Write(0)}, TextOf(prose)}, {}, Harness());
  const auto found =
      std::ranges::find(traits.unlike, std::vector<std::string>{"#"}, &Habit::phrase);
  ASSERT_NE(found, traits.unlike.end());
  EXPECT_NEAR(found->questioned, static_cast<double>(std::ranges::count(prose, '#')) / 0.4, 1e-6);
  EXPECT_EQ(found->known, 0);
}

TEST(Paper, NeedsMoreThanHalfOfTheGraphsToPass) {
  const TextPtr text = Writer{1}.Write(0, 100);
  const TextPtr other = Writer{2}.Write(0, 100);
  const std::vector<Problem> problems = {{{text, other}, text}, {{text, other, text}, text}};
  PaperOptions options;
  options.threshold = 0.999;
  const auto results = VerifyAsPaper(problems, {}, options, Harness());
  EXPECT_EQ(results[0].verdict.Value(), 0);
  EXPECT_EQ(results[1].verdict.Value(), 1);
}

TEST(Paper, OptionsBAndCVoteWithCommunities) {
  const std::vector<Problem> problems = {
      {{Writer{1}.Write(0, 150), Writer{1}.Write(1, 150)}, Writer{1}.Write(2, 150)}};
  const auto voters = [&](AuthorGraphs graphs, size_t smallest) {
    PaperOptions options;
    options.graphs = graphs;
    options.directed = false;
    options.smallest_subgraph = smallest;
    return VerifyAsPaper(problems, {}, options, Harness())[0].graphs.size();
  };
  EXPECT_EQ(voters(AuthorGraphs::kCommunitiesOfEach, 2), 8);
  EXPECT_EQ(voters(AuthorGraphs::kCommunitiesOfAll, 2), 4);
  EXPECT_EQ(voters(AuthorGraphs::kCommunitiesOfAll, 1000), 0);
}

TEST(Paper, ChoosesItsSettingOnTheOtherLabelledProblems) {
  const auto text = [](int writer, int piece) { return Writer{writer}.Write(piece, 100); };
  const std::vector<Problem> problems = {{{text(9, 0)}, text(9, 1)}};
  std::vector<LabelledProblem> labelled = {{{{text(1, 0)}, text(2, 0)}, false}};
  labelled.insert(labelled.end(), 3, {problems[0], true});
  const PaperVerdict result = VerifyAsPaper(problems, labelled, {}, Harness())[0];
  EXPECT_GT(result.setting.threshold, 0.5);
  EXPECT_EQ(result.verdict.record.problems, 1);
}

}  // namespace
}  // namespace credence::authorship
