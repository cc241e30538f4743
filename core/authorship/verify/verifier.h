// Did the author of the known texts write the questioned one?
#pragma once

#include <span>
#include <vector>

#include "core/authorship/verify/reference/evidence.h"
#include "core/authorship/verify/verdict.h"

namespace credence::authorship {

struct VerifyOptions {
  Battery battery = Battery::kCombined;
  size_t impostors = 500;  // At most.
};

// Judges each problem alone, against the first of these that suits it: the labelled problems, the
// reference texts, or nothing. Too little text and the like are verdicts, not errors.
std::vector<Verdict> Verify(std::span<const Problem> problems,
                            std::span<const LabelledProblem> labelled,
                            std::span<const AuthoredText> reference, const VerifyOptions& options,
                            const Context& context);

}  // namespace credence::authorship
