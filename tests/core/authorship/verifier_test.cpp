#include "core/authorship/verify/verifier.h"

#include "core/authorship/verify/built_in.h"
#include "core/authorship/wording.h"
#include "scripts/fit/fitting.h"
#include "tests/core/authorship/writers.h"
#include "tests/core/support/harness.h"

namespace credence::authorship {
namespace {

using testing::HasSubstr;

std::vector<LabelledProblem> Labelled(int first, int count) {
  std::vector<LabelledProblem> problems;
  problems.reserve(count);
  for (int at = 0; at < count; ++at) problems.push_back(ProblemOf({first + 2 * at}, at % 2 == 0));
  return problems;
}

std::vector<Problem> Unlabelled(std::span<const LabelledProblem> labelled) {
  std::vector<Problem> problems;
  for (const LabelledProblem& it : labelled) problems.push_back(it.problem);
  return problems;
}

Verdict Judge(const Problem& problem, std::span<const LabelledProblem> labelled = {},
              std::span<const AuthoredText> reference = {}) {
  return Verify({&problem, 1}, labelled, reference, {}, Harness())[0];
}

// The kinds of its findings, then its answer.
std::string Outcome(const Verdict& verdict) {
  std::string outcome;
  for (const Warning& finding : verdict.findings) outcome += finding.code + " ";
  return outcome + (verdict.Value() == 0.5  ? "unsure"
                    : verdict.Value() > 0.5 ? "same"
                                            : "different");
}

struct Marks {
  int right = 0;
  int wrong = 0;
};

Marks Mark(std::span<const LabelledProblem> labelled, std::span<const AuthoredText> reference,
           Basis basis, Battery battery = Battery::kCombined) {
  const std::vector<LabelledProblem> unseen = Labelled(500, 30);
  const auto verdicts = Verify(Unlabelled(unseen), labelled, reference, {battery}, Harness());
  // The most unusual writers pass for another genre.
  EXPECT_GE(std::ranges::count(verdicts, basis, &Verdict::basis), 22);
  Marks marks;
  for (size_t at = 0; at < unseen.size(); ++at) {
    if (verdicts[at].Value() == 0.5) continue;
    ++((verdicts[at].Value() > 0.5) == unseen[at].same ? marks.right : marks.wrong);
  }
  return marks;
}

TEST(Verify, TellsUnseenWritersApartWithLabelledProblems) {
  for (const Battery battery : {Battery::kCombined, Battery::kGraph}) {
    const Marks marks = Mark(Labelled(0, 24), {}, Basis::kLabelled, battery);
    EXPECT_GE(marks.right, 24);
    EXPECT_LE(marks.wrong, 2);
  }
}

TEST(Verify, CalibratesOnReferenceTextsThatHaveAuthors) {
  std::vector<AuthoredText> reference = CorpusOf({}, 20, 2);
  EXPECT_GE(Mark({}, reference, Basis::kReferenceAuthors).right, 24);
  for (AuthoredText& text : reference) text.author = "";
  EXPECT_GE(Mark({}, reference, Basis::kReference).right, 20);
}

TEST(Verify, DoesNotCalibrateOnAReferenceThatIsMostlyOneAuthors) {
  std::vector<AuthoredText> reference = CorpusOf({}, 30, 2);
  for (size_t at = 0; at < 40; ++at) reference[at].author = "anonymous";
  EXPECT_EQ(Judge(ProblemOf({500}, false).problem, {}, reference).basis, Basis::kReference);
}

TEST(Verify, OnlyLeansWithNothingElse) {
  const Marks marks = Mark({}, {}, Basis::kHabits);
  EXPECT_GE(marks.right, 6);
  EXPECT_LE(marks.wrong, 3);
  for (const Verdict& verdict : Verify(Unlabelled(Labelled(0, 10)), {}, {}, {}, Harness())) {
    EXPECT_THAT(wording::Headline(verdict), testing::ContainsRegex("^(Leans|Cannot tell)"));
  }
}

TEST(Verify, TreatsAReferenceOfAnotherGenreOrLanguageAsAbsent) {
  const Problem problem = ProblemOf({500}, false).problem;
  for (const Writer first : {Writer{.genre = 1}, Writer{.language = 1}}) {
    const Verdict verdict = Judge(problem, {}, CorpusOf(first, 10, 2));
    EXPECT_THAT(Outcome(verdict), HasSubstr("reference-unused"));
    EXPECT_EQ(verdict.Value(), Judge(problem).Value());
  }
}

TEST(Verify, IgnoresTheLabelsOfProblemsThatShareAText) {
  std::vector<LabelledProblem> labelled = Labelled(0, 24);
  const Verdict verdict = Judge(labelled[0].problem, labelled);
  labelled[0].same = false;
  EXPECT_EQ(Judge(labelled[0].problem, labelled).Value(), verdict.Value());
  EXPECT_EQ(verdict.impostors.size(), 23 * 3);
}

TEST(Verify, GivesTheSameValueAloneAsInABatchOnThreads) {
  const std::vector<LabelledProblem> labelled = Labelled(0, 24);
  const std::vector<Problem> problems = Unlabelled(Labelled(500, 14));
  EXPECT_EQ(Verify(problems, labelled, {}, {}, Harness(3))[12].Value(),
            Judge(problems[12], labelled).Value());
}

TEST(Verify, CanBeCancelled) {
  Harness harness;
  harness.CancelAt(0);
  EXPECT_TRUE(Fails([&] { Verify(Unlabelled(Labelled(0, 2)), {}, {}, {}, harness); },
                    ErrorCode::kCancelled));
}

TEST(Guards, TooLittleTextGetsNoAnswer) {
  for (const int words : {0, 4, 100}) {
    EXPECT_EQ(Outcome(Judge({{Writer{}.Write(0)}, Writer{}.Write(1, words)})), "too-short unsure");
    EXPECT_EQ(Outcome(Judge({{Writer{}.Write(0, words)}, Writer{}.Write(1)})), "too-short unsure");
  }
}

TEST(Guards, AKnownTextOrItsCopyGetsNoAnswer) {
  const Writer writer;
  EXPECT_EQ(Outcome(Judge({{writer.Write(0), writer.Write(1)}, writer.Write(1)})),
            "questioned-is-known unsure");
  EXPECT_EQ(Outcome(Judge({{writer.Write(0)}, writer.Write(0, 350)})), "copied unsure");
}

TEST(Guards, ACopiedPassageOrARepeatedTextCountsForNothing) {
  const std::vector<LabelledProblem> labelled = Labelled(0, 24);
  const Writer known{500};
  const Writer other{501};
  const TextPtr padded = TextOf(other.Prose(0) + known.Prose(0, 300));
  const Verdict verdict = Judge({{known.Write(0), known.Write(0)}, padded}, labelled);
  EXPECT_EQ(Outcome(verdict), "repeated-known copied different");
  EXPECT_NEAR(verdict.Value(), Judge({{known.Write(0)}, other.Write(0)}, labelled).Value(), 0.01);
}

TEST(Guards, MixedLanguagesGetNoAnswer) {
  const Writer foreigner{.language = 1};
  EXPECT_EQ(Outcome(Judge({{Writer{}.Write(0)}, foreigner.Write(1)})), "mixed-languages unsure");
  EXPECT_EQ(Outcome(Judge({{Writer{}.Write(0)}, TextOf(Writer{}.Prose(1) + foreigner.Prose(2))})),
            "mixed-languages unsure");
}

TEST(Guards, KnownTextsThatDisagreeAreLeftOutIfFewAndOtherwiseBlock) {
  const std::vector<LabelledProblem> labelled = Labelled(0, 40);
  Problem problem{{Writer{501}.Write(0), Writer{500}.Write(0), Writer{500}.Write(1)},
                  Writer{500}.Write(9)};
  EXPECT_EQ(Outcome(Judge(problem, labelled)), "known-disagree unsure");
  for (const int piece : {2, 3, 4}) problem.known.push_back(Writer{500}.Write(piece));
  const Verdict verdict = Judge(problem, labelled);
  ASSERT_EQ(Outcome(verdict), "known-disagree same");
  EXPECT_THAT(verdict.findings[0].message, HasSubstr("501_0"));
}

TEST(Fitting, HoldsEachCorpusToTheRatesOfFalseLeanings) {
  const std::vector<Corpus> corpora = {Labelled(0, 40), Labelled(100, 40)};
  const HabitFit fit = FitHabits(corpora, Harness());
  for (const std::vector<double>& values : fit.values) {
    Marks marks;
    for (size_t at = 0; at < values.size(); ++at) {
      if (values[at] != 0.5) ++((values[at] > 0.5) == (at % 2 == 0) ? marks.right : marks.wrong);
    }
    EXPECT_LE(marks.wrong, 3);
    EXPECT_GE(marks.right, 20);
  }
  EXPECT_EQ(fit.constants.record.problems, 80);
}

TEST(Fitting, TheBuiltInScalesHaveAWeightForEachMeasure) {
  for (const Battery battery : {Battery::kCombined, Battery::kGraph}) {
    EXPECT_EQ(BuiltInReference(battery).scale.weights.size(), Evidence::Names(battery).size());
  }
}

}  // namespace
}  // namespace credence::authorship
