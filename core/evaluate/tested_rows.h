// The rows behind an evaluation's numbers.
#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>
#include <vector>

#include "core/evaluate/evaluation.h"

namespace credence::evaluate {

struct RowFilter {
  std::vector<size_t> results;
  // In place of each fold's own threshold.
  std::optional<learn::ThresholdRule> rule = std::nullopt;
  std::optional<uint32_t> actual = std::nullopt;
  std::optional<uint32_t> predicted = std::nullopt;
  bool misjudged = false;  // Only wrong answers, those that gave the truth the least chance first.
  bool features = false;
};

// `row`, `fold`, `model` and `actual`, then AddPredictions' columns, then any features.
table::Table TestedRows(const Evaluation& evaluation, const RowFilter& filter,
                        const Context& context);

}  // namespace credence::evaluate
