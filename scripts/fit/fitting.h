// Where the built-in constants come from.
#pragma once

#include <span>
#include <vector>

#include "core/authorship/verify/built_in.h"

namespace credence::authorship {

using Corpus = std::vector<LabelledProblem>;

// Thresholds that hold every corpus, not only their mean, to a rate of false leanings.
struct HabitFit {
  HabitConstants constants;
  std::vector<std::vector<double>> values;    // For each problem of each corpus.
  std::vector<std::vector<double>> held_out;  // By constants fitted on the other corpora.
};

// Takes at least two corpora, each with problems of both kinds.
HabitFit FitHabits(std::span<const Corpus> corpora, const Context& context);

// Each corpus is its own impostors. The record is of each corpus on a scale fitted to the others.
ReferenceConstants FitReference(std::span<const Corpus> corpora, Battery battery, size_t impostors,
                                const Context& context);

}  // namespace credence::authorship
