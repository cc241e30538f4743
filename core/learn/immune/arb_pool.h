// The artificial recognition balls (ARBs) of AIRS: working cells that compete for resources.
#pragma once

#include <cstdint>
#include <vector>

#include "core/learn/immune/cell_pool.h"

namespace credence::learn {

// How one round of the competition ended.
struct Contest {
  size_t candidate = 0;    // The surviving ARB of the antigen's class that is nearest to it.
  double stimulation = 0;  // The lowest of the classes' mean stimulations.
  double claims = 0;       // The stimulation that the budgets paid for.
  size_t deleted = 0;
};

class ArbPool {
 public:
  ArbPool(const FeatureLayout& layout, uint32_t classes) : arbs_(layout), rivals_(classes) {}

  // Cells are added here between rounds.
  CellPool& Arbs() { return arbs_; }

  // Turns to another antigen, which must outlive the rounds.
  void Expose(const float* antigen, uint32_t label);

  // One round. Stimulation is rescaled to run from 0 at the furthest ARB to 1 at the nearest, and
  // the other way for ARBs of other classes; if all are equally far, it is 1. In each class the
  // most stimulated ARBs survive until their stimulations use up its budget. The pool must hold an
  // ARB of the antigen's class.
  Contest Compete(double own_budget, double other_budget);

  // These hold until cells are added.
  [[nodiscard]] float Stimulation(size_t arb) const { return stimulations_[arb]; }
  [[nodiscard]] float SquaredDistance(size_t arb) const { return distances_[arb]; }

 private:
  // A stimulation in fixed point above the complement of a place, so that the greater claim wins,
  // and the earlier of equal ones.
  using Claim = uint64_t;

  struct Rivals {
    std::vector<Claim> claims;  // The first `count` are in use.
    size_t count = 0;
    Claim weakest = 0;  // The last to survive.
  };

  void Stimulate();
  void Cull(Contest& contest);

  CellPool arbs_;
  const float* antigen_ = nullptr;
  uint32_t label_ = 0;
  size_t measured_ = 0;
  std::vector<float> distances_;
  std::vector<float> stimulations_;
  std::vector<Claim> claims_;
  std::vector<Rivals> rivals_;  // By class.
  std::vector<uint32_t> survivors_;
};

}  // namespace credence::learn
