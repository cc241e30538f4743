// Choosing features by the concepts that are typical of a class. The immune paper draws a lattice
// and gives no rule for reading features off it, so this one is ours.
#pragma once

#include <cstddef>
#include <cstdint>
#include <vector>

#include "core/base/context.h"
#include "core/select/formal_context.h"

namespace credence::select {

struct RuleOptions {
  int max_length = 3;          // Properties in a rule.
  int max_rules = 5;           // For each class.
  double feature_cost = 0.05;  // Taken from a rule's score for each feature in it.
  double min_score = 0.05;     // A rule must beat this.
  double min_support = 0.05;   // As a share of the smallest class; never under 5 rows.
  size_t max_concepts = 200'000;
};

struct ClassRule {
  uint32_t label = 0;
  std::vector<uint32_t> properties;  // A shortest generator of its concept.
  double score = 0;
  double covers = 0;         // The share of the class that it describes.
  double covers_new = 0;     // The share that no earlier rule did.
  double covers_others = 0;  // The share of all other rows.
};

struct RuleSet {
  std::vector<ClassRule> rules;  // Class by class, in the order chosen.
  size_t concepts = 0;           // Those considered.
  bool truncated = false;        // By max_concepts.
};

size_t MinSupport(const FormalContext& formal, const RuleOptions& options);

// Enumerates, breadth first, the concepts with short generators. Then for each class takes again
// and again the one with the highest covers_new - covers_others - feature_cost x features.
RuleSet FindRules(const FormalContext& formal, const RuleOptions& options, const Context& context);

// The features of these properties, each once.
std::vector<uint32_t> FeaturesOf(const FormalContext& formal, std::span<const uint32_t> properties);

}  // namespace credence::select
