// The formal concepts behind a selection.
#pragma once

#include "core/jobs/tables/views.h"
#include "core/select/lattice.h"
#include "core/select/select.h"

namespace credence::jobs {

struct StoredContext {
  select::FormalContext formal;
  std::vector<uint32_t> suggested;
  size_t min_support;
};

using ContextHandle = Handle<const StoredContext>;

struct ClassRule {
  std::string class_;
  std::vector<std::string> conditions;  // All of them hold, such as `petalwidth ≤ 0.3`.
  std::vector<uint32_t> properties;     // The same, as indices into `ConceptAnalysis.properties`.
  std::vector<std::string> features;
  double score;
  double covers;         // The share of the class that it describes.
  double covers_new;     // The share of the class that no earlier rule described.
  double covers_others;  // The share of all other rows that it describes.
};

struct ConceptAnalysis {
  struct Property {
    std::string text;
    std::string feature;
  };
  ContextHandle handle;
  std::vector<ClassRule> rules;
  size_t considered;  // The concepts from which the rules were chosen.
  size_t min_support;
  std::vector<Property> properties;
  std::vector<uint32_t> suggested;  // Indices of properties that make a readable lattice.
  // The context: a row's number, its class, then 1 or 0 for each property. 20,000 rows at most.
  Table table;
};

struct LatticeOptions {
  std::optional<std::vector<uint32_t>> properties;    // By default the suggested ones.
  std::optional<Within<1U, UINT32_MAX>> min_support;  // The fewest rows in a concept.
  Within<1, 2000> limit = 200;                        // The most concepts.
};

// Properties are indices into `ConceptAnalysis.properties`; lists by class follow `classes`.
struct LatticeConcept : select::LatticeNode {
  std::vector<uint32_t> intent;
  size_t rows;
  std::vector<size_t> class_rows;
  std::vector<double> class_shares;  // The share of each class that it holds.
  std::vector<double> class_mix;     // Its make-up if the classes were equally large.
};

struct Lattice {
  std::vector<LatticeConcept> concepts;
  bool truncated;  // There were more than `limit`.
};

// The concepts over some properties, laid out as a Hasse diagram.
Job<Lattice> ConceptLattice(const ContextHandle& analysis, const LatticeOptions& options,
                            const Context& context);

ConceptAnalysis Analyse(const table::Dataset& dataset, select::FeatureSelection selection,
                        const select::RuleOptions& options, const Context& context);

}  // namespace credence::jobs
