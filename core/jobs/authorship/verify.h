// Did the author of the known texts write the questioned one?
#pragma once

#include "core/authorship/verify/scores.h"
#include "core/jobs/authorship/texts.h"
#include "core/jobs/authorship/verdicts.h"
#include "core/jobs/methods.h"

namespace credence::jobs {

// A problem, as `readProblems` gives it.
struct GivenProblem : Question {
  std::string id = {};
  std::optional<bool> same;  // The truth, where it was given.
};

struct VerifyOptions : MethodOptions {
  std::optional<std::string> method;  // `combined` by default, or `graph` under the paper preset.
  // Labelled problems, which serve as impostors and as calibration.
  std::optional<std::vector<GivenProblem>> calibrate;
  // Other people's texts, which serve as impostors and, where they have authors, as calibration.
  std::vector<GivenText> reference = {};
};

struct Verification : Verdict {
  std::string_view method;
  std::optional<VerdictEvidence> evidence;  // Absent for the paper's vote.
};

struct BatchVerification {
  struct Answer : Verdict {
    std::string id;
    std::optional<bool> same;
  };
  std::string_view method;
  std::vector<Answer> answers;
  std::optional<authorship::VerificationScores> scores;  // Over the problems whose truth is known.
  Warnings warnings;
};

struct MarkedAnswer {
  static constexpr bool kIgnoresOthers = true;
  double value;
  bool same;
};

// Same, different or cannot tell, with the evidence.
Job<Verification> Verify(const Question& problem, const VerifyOptions& options,
                         const Context& context);

// Judges each problem alone. Their truth only scores.
Job<BatchVerification> VerifyProblems(const std::vector<GivenProblem>& problems,
                                      const VerifyOptions& options, const Context& context);

// Scores answers as PAN does. A value of exactly 0.5 is no answer.
Job<authorship::VerificationScores> ScoreAnswers(const std::vector<MarkedAnswer>& answers);

// Those whose truth is known.
std::vector<authorship::LabelledProblem> Labelled(const std::vector<GivenProblem>& problems,
                                                  const Editor& edit);

}  // namespace credence::jobs
