// Which candidate, if any, wrote a text?
#pragma once

#include "core/authorship/attribute/attribution.h"
#include "core/authorship/attribute/rolling.h"
#include "core/jobs/authorship/texts.h"
#include "core/jobs/authorship/verdicts.h"

namespace credence::jobs {

struct CandidateOptions : TextOptions {
  std::vector<std::string> candidates = {};  // By default all of the corpus's authors.
};

struct AttributeOptions : CandidateOptions {
  std::vector<GivenText> corpus;  // Texts with authors. A text that is judged is never part of it.
};

struct RollingOptions : CandidateOptions {
  std::optional<std::vector<GivenText>> corpus;
};

struct AttributedText {
  std::string file;
  Nullable<std::string> author;  // Null for none of the candidates, and where it cannot tell.
  Nullable<double> probability;  // Of that author, or else of none. Null if it cannot be judged.
  Nullable<double> none;
  std::string headline;
  // Likeliest first. Beforehand none has one chance in three, and the candidates share the rest.
  std::vector<authorship::Attribution::Ranked> ranking;
  std::vector<Finding> findings;
};

struct Attribution {
  struct OfAuthor : authorship::LeaveOneOut {
    std::string author;
  };
  struct OfCorpus : authorship::LeaveOneOut {
    double accuracy;
    std::vector<OfAuthor> authors;
  };
  std::vector<AttributedText> texts;
  OfCorpus leave_one_out;
  Warnings warnings;
};

// Judges each text alone.
Job<Attribution> Attribute(const std::vector<GivenText>& texts, const AttributeOptions& options,
                           const Context& context);

// Where a text's style changes and, given a corpus, whose it is like along its length.
Job<authorship::RollingStyle> RollingStyle(const TextHandle& text, const RollingOptions& options,
                                           const Context& context);

}  // namespace credence::jobs
