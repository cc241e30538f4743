// What the immune learners' tests share.
#pragma once

#include <algorithm>
#include <vector>

#include "core/learn/learner.h"

namespace credence::learn {

// Rows of numbers, then of levels; the classes are numbered up to the highest label.
inline Examples ExamplesOf(const std::vector<std::vector<float>>& rows,
                           std::vector<uint32_t> labels, std::vector<uint32_t> levels = {}) {
  Examples examples = {.layout = {rows[0].size() - levels.size(), std::move(levels)},
                       .features = {0, rows[0].size()},
                       .labels = std::move(labels)};
  for (const auto& row : rows) examples.features.AppendRow(row);
  for (const uint32_t label : examples.labels) {
    examples.classes = std::max(examples.classes, label + 1);
  }
  return examples;
}

}  // namespace credence::learn
