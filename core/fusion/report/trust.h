// How far each assessor can be trusted.
#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>
#include <vector>

#include "core/base/context.h"
#include "core/base/matrix.h"
#include "core/fusion/methods/fuser.h"

namespace credence::fusion {

enum class Trust : uint8_t { kTrustworthy, kUntrustworthy, kUndecided };

struct Reliability {
  double value = 0;  // Cohen's kappa, cut off at 0: 0 is guessing and 1 is never wrong.
  double low = 0;    // Its 95% interval, from Wilson's for the agreement.
  double high = 0;
};

struct Record {
  size_t items = 0;   // That they voted on, "don't know" included.
  size_t judged = 0;  // Votes for one class, on items where the others have a consensus.
  size_t agreed = 0;
  double independence = 1;                 // The mean weight that their ballots kept.
  std::optional<Reliability> reliability;  // Absent where chance alone explains full agreement.
  Trust verdict = Trust::kUndecided;
};

struct TrustReport {
  std::vector<Record> records;
  Matrix<uint32_t> confusion;  // Cells x the class of the others' consensus.

  // Half of the crowd's reliability, and at least 0.2. A verdict needs the whole interval on one
  // side of it.
  double bar = 0;
};

// Compares each vote with a known answer or else with the best class given the item's other
// assessors, so that nobody vouches for themselves.
TrustReport JudgeAssessors(const Evidence& evidence, const Support& support,
                           const Context& context);

// Algorithm 2 of Chatterjee and Siami Namin (2021) compares every vote with the fused label, which
// includes that vote. The paper does not say how the comparisons become one verdict: we take the
// outcome of more than half of them, as it does for labels.
struct Matches {
  size_t matched = 0;
  size_t mismatched = 0;
  size_t unresolved = 0;  // The item has no fused label.

  [[nodiscard]] Trust Verdict() const;
};

// `winners` has, for each item, the fused hypothesis or kNoClass.
std::vector<Matches> MatchVotes(const Votes& votes, std::span<const uint32_t> extra_hypotheses,
                                std::span<const uint32_t> winners);

}  // namespace credence::fusion
