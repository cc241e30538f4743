// Ranking and selecting features.
#pragma once

#include "core/jobs/methods.h"
#include "core/jobs/select/concepts.h"
#include "core/table/roles.h"

namespace credence::jobs {

struct ContainerOptions {
  // Balanced containers: keeps at most this many rows of each class; 0 for the smallest's.
  std::optional<uint32_t> containers = {};
  // A numeric column by which containers take the surest rows; by default they take a sample.
  std::optional<std::string> confidence = {};
};

struct SelectOptions : table::RoleOptions, MethodOptions, ContainerOptions {
  select::SelectMethod method = select::SelectMethod::kTpp;  // `tpp` by default.
  uint32_t features = 0;      // How many features to keep; automatic by default.
  Within<2, 100> folds = 10;  // The folds over which the ranking is repeated.
};

struct RankedFeature {
  std::string name;
  size_t rank;   // By projection pursuit on all rows; the best is 1.
  double score;  // The length of its weights in the projection.
  bool selected;
  std::vector<uint32_t> fold_ranks;  // Its rank on each fold's training rows.
  double mean_rank;
  uint32_t selected_in_folds;
};

struct FeatureSelection {
  select::SelectMethod method;
  std::string target;
  std::vector<std::string> classes;
  size_t folds;
  std::vector<std::string> selected;    // Best first.
  std::vector<RankedFeature> features;  // All of them, by rank.
  Table reduced;  // The selected features, the group column if there is one, and the target.
  std::optional<ConceptAnalysis> concepts;  // From `tpp-fca`.
  std::vector<table::Exclusion> excluded;
  Warnings warnings;
};

// Selects on all labelled rows. A model that is then tested on those rows looks better than it is:
// to measure selection, give `evaluate` its `select` option.
Job<FeatureSelection> SelectFeatures(const TableHandle& table, const SelectOptions& options,
                                     const Context& context);

// `count` is as `features`.
select::SelectOptions SelectionBy(select::SelectMethod method, const MethodOptions& options,
                                  uint32_t count);

}  // namespace credence::jobs
