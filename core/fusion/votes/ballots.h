// The votes that count, laid out for the loops that weigh them.
#pragma once

#include <cstddef>
#include <cstdint>
#include <vector>

#include "core/base/context.h"
#include "core/fusion/votes/votes.h"

namespace credence::fusion {

// An answer that an assessor has given at least once: a column of their confusion matrix. Tables
// have a row for each cell, so that their size follows the votes and not assessors x classes^2.
struct Cell {
  uint32_t assessor = 0;
  uint32_t answer = 0;
};

// A ballot is a standing vote for a class or a set of classes. Each assessor has one vote on an
// item, which their distinct standing labels share.
struct Ballots {
  size_t classes = 0;
  std::vector<std::vector<uint32_t>> answers;  // As in Vocabulary.
  std::vector<Cell> cells;                     // By assessor, then by answer.
  std::vector<uint32_t> first_cell;            // Of each assessor, and the end.

  // For each ballot, by item and then by assessor.
  std::vector<uint32_t> cell;
  std::vector<float> share;

  std::vector<uint32_t> starts;  // Of each item's ballots, and the end.
  std::vector<float> hedges;     // For each item, its standing borderline votes.

  std::vector<double> class_votes;  // The ballots for each class, with sets shared out.

  [[nodiscard]] size_t Items() const { return hedges.size(); }
  [[nodiscard]] size_t Assessors() const { return first_cell.size() - 1; }
  [[nodiscard]] uint32_t AssessorOf(size_t ballot) const { return cells[cell[ballot]].assessor; }
  [[nodiscard]] uint32_t AnswerOf(size_t ballot) const { return cells[cell[ballot]].answer; }

  [[nodiscard]] bool IsEmpty(size_t item) const { return starts[item] == starts[item + 1]; }
  [[nodiscard]] bool HasSeveralAssessors(size_t item) const {
    return !IsEmpty(item) && AssessorOf(starts[item]) != AssessorOf(starts[item + 1] - 1);
  }

  // How many items make a run for ParallelFor, where each ballot costs about one step a class.
  [[nodiscard]] size_t Grain() const;
};

Ballots CastBallots(const Votes& votes, const Context& context);

}  // namespace credence::fusion
