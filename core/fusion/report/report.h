// A fusion as tables and counts.
#pragma once

#include <cstddef>
#include <cstdint>
#include <span>
#include <vector>

#include "core/base/fields.h"
#include "core/fusion/fusion.h"
#include "core/table/table.h"

namespace credence::fusion {

// The columns that no confidence changes: best, probability, belief, plausibility and conflict,
// then doubt, assessors, the score, note and, where they were given, truth and name.
table::Table ItemColumns(const Fusion& fusion);

// The labels at one confidence.
struct Decision {
  table::Table items;    // item, label, best, probability, belief, plausibility, conflict.
  table::Table details;  // Those and the rest of ItemColumns.
  std::vector<size_t> of_class;
  size_t undecided = 0;  // Not counting total conflict.
  size_t conflicting = 0;
  size_t ties = 0;
};

Decision Decide(const Fusion& fusion, const table::Table& columns, double confidence);

// The undecided items, the most doubtful first.
std::vector<uint32_t> ReviewQueue(const Fusion& fusion, double confidence);

// item, label and confidence, for the decided items alone.
table::Table DecidedLabels(const Fusion& fusion, double confidence);

struct Tradeoff {
  double confidence = 0;
  size_t decided = 0;               // The items that get a label.
  Nullable<double> expected_error;  // The share of those that is wrong, by their probabilities.
  Nullable<double> true_error;      // The same, by the truth.
};

// `outcomes` is Score::outcomes, or empty. The confidences ascend.
std::vector<Tradeoff> Tradeoffs(const Verdicts& verdicts, std::span<const int8_t> outcomes,
                                std::span<const double> confidences);

table::Table AssessorTable(const Fusion& fusion);

}  // namespace credence::fusion
