// The Artificial Immune Recognition System: AIRS1 (Watkins, 2001) and AIRS2 (Watkins and Timmis,
// 2002), with the parameters of Brownlee's Weka plug-in. We depart from the plug-in in three ways.
// The rounds for one antigen are capped, so that training always ends. ARBs that are all equally
// stimulated count as fully stimulated, where it fails. And a candidate is always compared with the
// match by distance, where its AIRS1 may use the match's stale, rescaled stimulation.
#pragma once

#include <optional>
#include <span>

#include "core/learn/immune/cell_pool.h"
#include "core/learn/immune/mutator.h"

namespace credence::learn {

// What AIRS1 has and AIRS2 has not: a pool of ARBs of all classes that lasts between antigens.
struct LastingPool {
  double mutation_rate = 0.1;
  size_t initial_arbs = 1;
};

struct AirsOptions {
  double replacement_distance = 0;  // A candidate this near its match replaces it.
  double clonal_rate = 10;
  double hypermutation_rate = 2;
  double resources = 150;
  double stimulation_threshold = 0.9;
  size_t initial_memory = 1;
  size_t max_rounds = 50;
  std::optional<LastingPool> lasting = std::nullopt;
};

// Totals over a training run.
struct AirsTotals {
  double antigens = 0;
  double replacements = 0;
  double match_clones = 0;
  double rounds = 0;
  double arb_clones = 0;
  double resources = 0;
  double pool_sizes = 0;  // After cloning.
  double deletions = 0;
  double unsettled = 0;  // Antigens that used all the rounds and did not reach the threshold.
};

struct AirsMemory {
  std::vector<CellPool> by_class;  // Each class among the antigens has a cell.
  AirsTotals totals;
};

// Presents the cells `antigens` of `rows` once each, in order.
AirsMemory TrainAirs(const CellPool& rows, std::span<const uint32_t> antigens, uint32_t classes,
                     const Habitat& habitat, const AirsOptions& options, Random random,
                     const Context& context);

}  // namespace credence::learn
