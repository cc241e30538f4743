// What the solvers are given, and what they return.
#pragma once

#include <array>
#include <cstdint>
#include <span>
#include <vector>

#include "core/learn/learner.h"
#include "core/learn/svm/feature_map.h"

namespace credence::learn::svm {

// When a dual solver stops. Running out of sweeps is no error: see Outcome::converged.
struct Stopping {
  double tolerance = 1e-3;  // The largest projected gradient that is accepted.
  int max_sweeps = 1000;    // Work is capped at that of this many passes over all the rows.
};

// How a dual solver ended.
struct Outcome {
  double objective = 0;
  double sweeps = 0;
  uint32_t support_vectors = 0;
  bool converged = true;
};

struct Options {
  // One for all planes, or one for the rarer class of each pair and one for the commoner.
  std::vector<numeric::Kernel> kernels = {numeric::Kernel{}};
  double penalty = 1;       // The cost of a margin violation; above 0.
  double rare_penalty = 1;  // Multiplies it for the plane of the rarer class.
  double ridge = 1;         // Above 0.
  bool weigh_classes = true;
  bool distances = false;  // Whether a twin plane's output is divided by its norm.
  bool full_basis = false;
  size_t basis_rows = 100;  // From each class, unless the basis is full.
  Stopping stopping = {};
  uint32_t folds = 0;  // For held-out scores; 0 for none.
};

// Two classes, or sides, to be told apart several times over. Run 0 uses all their rows, and each
// later run leaves out the fold of its own number, from the basis too.
struct Problem {
  const Examples& examples;
  const Options& options;
  std::span<const uint32_t> folds;                // For each example, from 1.
  std::array<std::span<const uint32_t>, 2> rows;  // Ordered by fold.
  std::vector<uint32_t> basis;

  [[nodiscard]] uint32_t Runs() const { return options.folds + 1; }
  [[nodiscard]] size_t RareSide() const { return rows[1].size() <= rows[0].size() ? 1 : 0; }

  // What each row of a side counts for. The weights of all rows add up to their number.
  [[nodiscard]] double Weight(size_t side) const {
    if (!options.weigh_classes) return 1;
    return static_cast<double>(rows[0].size() + rows[1].size()) / (2.0 * rows[side].size());
  }

  // Later runs only serve calibration, which cannot tell a rough solution from an exact one.
  [[nodiscard]] Stopping StoppingFor(uint32_t run) const {
    constexpr double kRough = 0.05;
    if (run == 0 || options.stopping.tolerance > kRough) return options.stopping;
    return {kRough, options.stopping.max_sweeps};
  }
};

struct Solution {
  // For each run, one plane or twins. Terms that are basis rows are numbered as in the examples.
  std::vector<std::vector<Plane>> planes;

  // Of run 0: one for each of its planes, if a dual solver found them.
  std::vector<Outcome> outcomes = {};
  bool norm_undefined = false;
};

using Solver = Solution (*)(const Problem& problem, const Context& context);

}  // namespace credence::learn::svm
