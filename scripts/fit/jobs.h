// The jobs of the module that fits the built-in constants.
#pragma once

#include "core/jobs/authorship/verify.h"

namespace credence::jobs {

// Labelled problems, or texts with authors.
struct TrainingCorpus {
  std::vector<GivenProblem> problems = {};
  std::vector<GivenText> texts = {};
};

struct FittedConstants {
  // With no other texts to go on: by the constants, and by those of the other corpora alone.
  struct Scores {
    authorship::VerificationScores fitted;
    authorship::VerificationScores held_out;
  };
  std::string source;          // Of built_in.cpp, before clang-format.
  std::vector<Scores> scores;  // For each corpus.
};

// The scales for reference texts come from the corpora of problems alone.
Step<FittedConstants> FitConstants(const std::vector<TrainingCorpus>& corpora,
                                   const Context& context);

}  // namespace credence::jobs
