// Votes as additive support for the classes, and the expectation step that learns from it.
#pragma once

#include <cstddef>
#include <cstdint>
#include <functional>
#include <span>
#include <vector>

#include "core/base/context.h"
#include "core/base/matrix.h"
#include "core/fusion/votes/ballots.h"

namespace credence::fusion {

inline constexpr uint32_t kNoClass = UINT32_MAX;

// An item's score for a class is the prior plus the weighted support of its ballots.
struct Support {
  Matrix<double> of_cell;  // Cells x classes.
  std::vector<double> prior;
  std::vector<float> weights;  // One for each ballot.
  bool logarithmic = true;     // Scores are log likelihoods, or else counts of votes.

  // Sets `scores` to the weighted support of ballots `begin` to `end`, without the prior.
  void Sum(const Ballots& ballots, size_t begin, size_t end, std::span<double> scores) const;

  // The probability of each class, for an item with a ballot.
  void Posterior(const Ballots& ballots, size_t item, std::span<double> probabilities) const;
};

// Each ballot is one vote, shared among the classes of its answer. Throws Error(kTooLarge) unless
// several tables of this size fit in memory.
Support CountVotes(const Ballots& ballots, const Context& context);

// A class whose log score is this far below the best one has no chance.
inline constexpr double kNegligible = 40;

// Turns a cell's likelihoods into its support: their logarithms, less that of the largest.
void ToLogPlausibilities(std::span<double> likelihoods);

// What each item teaches about the assessors.
struct Lesson {
  std::span<const uint32_t> known;  // For each item, its class or kNoClass.
  std::vector<float> weights;       // For each item; 0 leaves it out.
};

// Expected counts.
struct Tally {
  Matrix<double> of_cell;  // Cells x classes: the cell's ballots on items of that class.
  std::vector<double> of_class;
};

// One pass over the ballots. The sums do not depend on the number of threads.
Tally Expect(const Ballots& ballots, const Support& support, const Lesson& lesson,
             const Context& context);

// Alternates maximise(tally, support) and Expect until the counts settle, for at most `rounds`
// rounds. Starts from `tally`, and leaves the last one there.
using Maximise = std::function<void(const Tally&, Support&, const Context&)>;
void Iterate(const Ballots& ballots, const Lesson& lesson, int rounds, const Maximise& maximise,
             Tally& tally, Support& support, const Context& context);

}  // namespace credence::fusion
