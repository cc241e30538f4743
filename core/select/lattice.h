// The concepts of a formal context, and a drawing of their order.
#pragma once

#include <cstddef>
#include <cstdint>
#include <span>
#include <vector>

#include "core/base/context.h"
#include "core/select/formal_context.h"
#include "core/select/rules.h"

namespace credence::select {

// A largest set of rows with the properties that they all share.
struct Concept {
  RowSet extent;
  std::vector<uint32_t> intent;  // Ascending properties of the context.
};

struct Concepts {
  std::vector<Concept> concepts;  // The first has every row.
  bool truncated = false;
};

// The concepts over these distinct properties that have at least `min_support` rows (from 1), up to
// `limit` of them. Close-by-One (Kuznetsov, 1993) with the rarest properties first; as in In-Close
// (Andrews, 2009), children inherit their parent's intent, and properties that have become too rare
// are not tried again below.
Concepts EnumerateConcepts(const FormalContext& formal, std::span<const uint32_t> properties,
                           size_t min_support, size_t limit, const Context& context);

// Properties for a lattice that can be read: those of the best rules, as long as they make at most
// 30 concepts. Where the rules have few, one of each of the next best features.
std::vector<uint32_t> SuggestProperties(const FormalContext& formal, const RuleSet& rules,
                                        size_t min_support, const Context& context);

// A concept's place in a Hasse diagram.
struct LatticeNode {
  std::vector<uint32_t> parents;     // The concepts just above it.
  std::vector<uint32_t> introduces;  // The properties that none of them has.
  uint32_t layer = 0;                // The longest path from the top.
  double across = 0;                 // From 0 to 1.
};

// Orders each layer by the mean place of its neighbours, to cut crossings. O(concepts^3) at worst.
std::vector<LatticeNode> LayOutLattice(std::span<const Concept> concepts);

}  // namespace credence::select
