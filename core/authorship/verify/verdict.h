// The answer to a problem.
#pragma once

#include <array>
#include <optional>
#include <string>
#include <vector>

#include "core/authorship/problem.h"
#include "core/base/warning.h"

namespace credence::authorship {

enum class Answer { kSame, kDifferent, kCannotTell };
enum class Strength { kLeaning, kModerate, kStrong };

// What the answer was measured against.
enum class Basis { kNone, kHabits, kReference, kReferenceAuthors, kLabelled, kPaper };

// Why no answer can be given.
struct Obstacle {
  const char* reason;  // The end of a sentence.
  Warning finding;
};

struct Tally {
  uint32_t verdicts = 0;
  uint32_t wrong = 0;
};

// A likelihood ratio as it is reported.
struct Weight {
  Answer answer = Answer::kCannotTell;
  Strength strength = Strength::kLeaning;
  double ratio = 1;  // For the same author.
  bool capped = false;

  // Ratios within `least` of 1 decide nothing. Large ones bend towards `most` and never
  // pass it, so that they keep their order.
  static Weight Of(double log_ratio, double least, double most);
};

// How each kind of verdict fared on problems whose answers are known.
struct TrackRecord {
  uint32_t problems = 0;
  std::array<std::array<Tally, 3>, 2> tallies = {};  // By answer, then by strength.

  void Add(const Weight& weight, bool same);
  [[nodiscard]] Tally Of(const Weight& weight) const;
};

struct Measure {
  std::string name;
  double value = 0;
  double support = 0;  // Above 0 for the same author: a log ratio or, for habits, deviations.
};

// How like the known texts each text is; a known one is set against the others.
struct Placement {
  std::vector<double> known;  // Empty if there is only one.
  std::vector<double> impostors;
  double questioned = 0;
};

struct Verdict {
  Weight weight;
  Basis basis = Basis::kNone;
  std::string obstacle;  // Why it cannot tell, as the end of a sentence.
  Warnings findings;     // What about the texts changed how they were judged.
  TrackRecord record;
  std::vector<Measure> measures;
  std::optional<Placement> placement;
  Problem compared;  // After anything was taken out.
  std::vector<TextPtr> impostors;

  // The probability of the same author at even prior odds; exactly 0.5 if it cannot tell.
  [[nodiscard]] double Value() const;

  // Gives no answer, and says why.
  void Block(Obstacle why);
};

}  // namespace credence::authorship
