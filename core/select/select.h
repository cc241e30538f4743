// Feature selection, as in Algorithm 1 of the immune paper: projection pursuit ranks the features,
// and formal concept analysis keeps those of the best that describe a class.
#pragma once

#include <cstddef>
#include <cstdint>
#include <span>
#include <vector>

#include "core/base/context.h"
#include "core/base/method.h"
#include "core/select/formal_context.h"
#include "core/select/rules.h"
#include "core/table/dataset.h"

namespace credence::select {

enum class SelectMethod { kTpp, kTppFca };

struct SelectOptions {
  SelectMethod method = SelectMethod::kTpp;

  // The features to keep. With 0, kTpp keeps its survivors and kTppFca those in its rules.
  size_t count = 0;

  size_t survivors = 0;  // With 0, half of the features, but at least 2 and at most 10.
  bool pursue = false;   // The original descent from a random start, in place of solving.
  uint64_t seed = 1;     // For that start.
  double ridge = 0.01;
  int bins = 4;
  RuleOptions rules = {};
};

struct Selector {
  Method method;
  SelectMethod kind;
};

// `tpp` and `tpp-fca`, with their parameters.
const std::vector<Selector>& Selectors();

// The options that a selector's settings stand for.
SelectOptions ReadSelectOptions(const Selector& selector, const Settings& settings);

// Features are indices into Dataset::features.
struct FeatureSelection {
  std::vector<double> scores;      // For each feature; 0 for one that is constant in these rows.
  std::vector<uint32_t> ranking;   // All features, best first.
  std::vector<uint32_t> selected;  // Best first; at least one.

  // kTppFca alone has these.
  FormalContext formal = {};
  RuleSet rules = {};
};

// Looks at these labelled rows alone, of which there is at least one. O(rows x features^2).
FeatureSelection Select(const table::Dataset& dataset, std::span<const uint32_t> rows,
                        const SelectOptions& options, const Context& context);

// Select's `selected`, for use inside a training fold.
std::vector<uint32_t> SelectFeatures(const table::Dataset& dataset, std::span<const uint32_t> rows,
                                     const SelectOptions& options, const Context& context);

struct FoldRanks {
  std::vector<uint32_t> ranks = {};  // For each fold; the best is 1.
  double mean = 0;
  uint32_t selected = 0;  // The folds that kept the feature.
};

// Selects on each fold's training rows, and says for each feature how it fared. `fold_of` has a
// fold for each of Dataset::labelled. A fold that leaves no rows to train on, or none out, is
// skipped.
std::vector<FoldRanks> RankAcrossFolds(const table::Dataset& dataset,
                                       std::span<const uint32_t> fold_of,
                                       const SelectOptions& options, const Context& context);

}  // namespace credence::select
