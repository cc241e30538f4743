#include "core/jobs/authorship/verify.h"

#include "core/authorship/verify/methods.h"
#include "core/authorship/wording.h"

namespace credence::jobs {
namespace {

// One for each question, with its evidence if `explain` is set.
std::vector<Verification> Judge(const std::vector<Question>& questions,
                                const VerifyOptions& options, bool explain,
                                const Context& context) {
  const authorship::VerifyMethod& method =
      FindMethod(authorship::VerifyMethods(),
                 options.method.value_or(options.IsPaper() ? "graph" : "combined"), "method");
  const Settings settings = options.For(method.method);
  const Editor edit(authorship::ReadOmissions(settings));
  const std::vector<authorship::Problem> problems(std::from_range,
                                                  std::views::transform(questions, edit));
  if (problems.empty()) throw BadOption("There are no problems to judge.");
  std::vector<authorship::LabelledProblem> labelled;
  if (options.calibrate) labelled = Labelled(*options.calibrate, edit);
  if (options.calibrate && labelled.empty()) {
    throw BadInput("The problems to calibrate on have no truth. Add truth.txt or truth.jsonl.",
                   "calibrate");
  }

  std::vector<Verification> verdicts;
  if (const auto paper = ReadPaperOptions(method, settings, options.seed)) {
    for (authorship::PaperVerdict& result : VerifyAsPaper(problems, labelled, *paper, context)) {
      if (!options.reference.empty())
        result.verdict.findings.push_back(authorship::wording::NoReferenceInPaper());
      verdicts.push_back({Describe(result), method.method.id, {}});
    }
    return verdicts;
  }
  for (const authorship::Verdict& verdict :
       authorship::Verify(problems, labelled, edit(options.reference),
                          ReadVerifyOptions(method, settings), context.Part(explain ? 0.9 : 1))) {
    verdicts.push_back({Describe(verdict), method.method.id, {}});
    if (explain) verdicts.back().evidence = Explain(verdict, context);
  }
  return verdicts;
}

// One warning for each kind of finding, from the first problem that has it.
Warnings SummariseFindings(const std::vector<BatchVerification::Answer>& answers) {
  Warnings warnings;
  for (const BatchVerification::Answer& answer : answers) {
    for (const Finding& finding : answer.findings) {
      if (std::ranges::contains(warnings, finding.code, &Warning::code)) continue;
      const auto has_it = [&](const Verdict& it) {
        return std::ranges::contains(it.findings, finding.code, &Finding::code);
      };
      warnings.push_back(authorship::wording::Recurring(finding.About(answer.id),
                                                        std::ranges::count_if(answers, has_it)));
    }
  }
  return warnings;
}

}  // namespace

Verification Verify(const Question& problem, const VerifyOptions& options, const Context& context) {
  return Judge({problem}, options, true, context).front();
}

BatchVerification VerifyProblems(const std::vector<GivenProblem>& problems,
                                 const VerifyOptions& options, const Context& context) {
  const std::vector<Verification> verdicts =
      Judge({std::from_range, problems}, options, false, context);
  BatchVerification reply = {verdicts.front().method, {}, {}, {}};
  std::vector<MarkedAnswer> marked;
  for (const auto& [verdict, problem] : std::views::zip(verdicts, problems)) {
    reply.answers.push_back({static_cast<const Verdict&>(verdict), problem.id, problem.same});
    if (problem.same) marked.push_back({verdict.value, *problem.same});
  }
  if (!marked.empty()) reply.scores = ScoreAnswers(marked);
  reply.warnings = SummariseFindings(reply.answers);
  return reply;
}

authorship::VerificationScores ScoreAnswers(const std::vector<MarkedAnswer>& answers) {
  const std::vector<double> values(std::from_range,
                                   std::views::transform(answers, &MarkedAnswer::value));
  const std::vector<uint8_t> same(std::from_range,
                                  std::views::transform(answers, &MarkedAnswer::same));
  if (values.empty() || std::ranges::min(values) < 0 || std::ranges::max(values) > 1) {
    throw BadInput("Scoring needs answers, each a value from 0 to 1 with its truth.");
  }
  return authorship::ScoreAnswers(values, same);
}

std::vector<authorship::LabelledProblem> Labelled(const std::vector<GivenProblem>& problems,
                                                  const Editor& edit) {
  std::vector<authorship::LabelledProblem> labelled;
  for (const GivenProblem& problem : problems) {
    if (problem.same) labelled.push_back({edit(problem), *problem.same});
  }
  return labelled;
}

}  // namespace credence::jobs
