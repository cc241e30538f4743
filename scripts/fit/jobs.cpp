#include "scripts/fit/jobs.h"

#include "core/authorship/verify/verifier.h"
#include "scripts/fit/fitting.h"

namespace credence::jobs {
namespace {

// Each of these is a C++ initialiser.
std::string Spell(std::span<const double> values) { return Format("{{{:n:.6g}}}", values); }

std::string Spell(const authorship::TrackRecord& record) {
  std::vector<std::string> answers;
  for (const auto& strengths : record.tallies) {
    const auto tallies = std::views::transform(strengths, [](authorship::Tally it) {
      return Format("{{.verdicts = {}, .wrong = {}}}", it.verdicts, it.wrong);
    });
    answers.push_back(Format("{{{{{:n:s}}}}}", std::ranges::to<std::vector>(tallies)));
  }
  return Format("{{.problems = {}, .tallies = {{{{{:n:s}}}}}}}", record.problems, answers);
}

std::string Spell(const authorship::HabitConstants& it) {
  return Format(
      "{{.centre = {}, .spread = {}, .excess_centre = {}, .excess_spread = {}, "
      ".same_above = {:.6g}, .different_below = {:.6g}, .odd_below = {:.6g}, .record = {}}}",
      Spell(it.centre), Spell(it.spread), Spell(it.excess_centre), Spell(it.excess_spread),
      it.same_above, it.different_below, it.odd_below, Spell(it.record));
}

std::string Spell(const authorship::ReferenceConstants& constants) {
  const authorship::Scale& it = constants.scale;
  return Format(
      "{{.scale = {{.centres = {}, .deviations = {}, .weights = {}, .intercept = {:.6g}, "
      ".least_ratio = {}, .most_ratio = {}}}, .record = {}}}",
      Spell(it.centres), Spell(it.deviations), Spell(it.weights), it.intercept, it.least_ratio,
      it.most_ratio, Spell(constants.record));
}

constexpr const char* kSource = R"(// Written by `npm run fit`.
#include "core/authorship/verify/built_in.h"

namespace credence::authorship {{

HabitConstants BuiltInHabits() {{ return {}; }}

ReferenceConstants BuiltInReference(Battery battery) {{
  if (battery == Battery::kGraph) {{ return {}; }}
  return {};
}}

}}  // namespace credence::authorship
)";

}  // namespace

FittedConstants FitConstants(const std::vector<TrainingCorpus>& corpora, const Context& context) {
  const Editor edit(authorship::Omissions{});
  std::vector<authorship::Corpus> all;
  all.reserve(corpora.size());
  std::vector<authorship::Corpus> labelled;
  for (const auto& [problems, texts] : corpora) {
    all.push_back(texts.empty() ? labelled.emplace_back(Labelled(problems, edit))
                                : PoseProblems(GroupByAuthor(edit(texts))));
  }
  const authorship::HabitFit habits = FitHabits(all, context.Part(0));
  const auto reference = [&](authorship::Battery battery) {
    return Spell(FitReference(labelled, battery, authorship::VerifyOptions().impostors, context));
  };
  FittedConstants reply = {
      Format(kSource, Spell(habits.constants), reference(authorship::Battery::kGraph),
             reference(authorship::Battery::kCombined)),
      {}};
  for (const auto& [corpus, values, held_out] :
       std::views::zip(all, habits.values, habits.held_out)) {
    const std::vector<uint8_t> same(
        std::from_range, std::views::transform(corpus, &authorship::LabelledProblem::same));
    reply.scores.push_back(
        {authorship::ScoreAnswers(values, same), authorship::ScoreAnswers(held_out, same)});
  }
  return reply;
}

}  // namespace credence::jobs
