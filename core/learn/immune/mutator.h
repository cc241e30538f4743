// Somatic hypermutation: making mutated clones of a cell.
#pragma once

#include <array>
#include <cstdint>
#include <span>
#include <vector>

#include "core/base/random.h"
#include "core/learn/immune/cell_pool.h"

namespace credence::learn {

// The box in which a learner's rows lie, and so its mutants.
struct Habitat {
  // `rows` has this layout, and is not empty.
  Habitat(const CellPool& rows, FeatureLayout row_layout);

  // The box's diagonal, in which each nominal column and the class count 1.
  [[nodiscard]] double Diameter() const;

  FeatureLayout layout;
  // Stride() values each. Past the numeric columns the box is unbounded and `half_ranges` is 0.
  std::vector<float> lows;
  std::vector<float> highs;
  std::vector<float> half_ranges;
};

// How many mutants a cell yields, and how far they stray.
struct Brood {
  size_t count;
  float width;
};

// Draws each number uniformly from the part of the habitat that is within `width` / 2 of the
// column's range from the parent's. Brownlee's plug-in redraws every nominal value whatever the
// width, so that AIRS2 may never end; we redraw each with probability `width`.
class BoxMutator {
 public:
  BoxMutator(const Habitat& habitat, Random random);

  // Appends `count` mutants of a cell of `from` to `to`, which may be the same pool. `width` is
  // from 0 to 1.
  void Clone(const CellPool& from, size_t parent, float width, size_t count, CellPool& to);

  // Clones each parent as its brood says, but leaves out some of the mutants whose squared distance
  // from `antigen` is `limit` or more. It draws the widest columns first, which on unscaled rows
  // rule out most mutants. `to` is another pool.
  void CloneNear(const CellPool& from, std::span<const uint32_t> parents,
                 std::span<const Brood> broods, const float* antigen, float limit, CellPool& to);

 private:
  using Widest = std::array<float, 4>;  // A value for each of the widest columns.

  const Habitat& habitat_;
  std::vector<uint32_t> widest_;  // Four numeric columns, or none if there are fewer.
  std::vector<Widest> drawn_;
  Random random_;
  std::array<uint32_t, 16> state_;  // Of four generators, one for each lane of a vector.
};

// AIRS1's mutation: each column and the class is redrawn from its whole range with probability
// `rate`, given that at least one is.
class PointMutator {
 public:
  PointMutator(const Habitat& habitat, uint32_t classes, double rate, Random random);

  // Appends `count` mutants of one of the pool's cells.
  void Clone(CellPool& pool, size_t parent, size_t count);

 private:
  static constexpr size_t kQuantiles = 1024;

  const Habitat& habitat_;
  uint32_t classes_;
  Random random_;
  // Quantiles of the first redrawn column, and of the step from one to the next.
  std::array<uint32_t, kQuantiles> firsts_;
  std::array<uint32_t, kQuantiles> steps_;
};

}  // namespace credence::learn
