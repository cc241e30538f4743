// A memory cell's territory is the rows of its class that are nearer to it than to the class's
// other cells. Mutation scatters cells in every column that does not matter, so the cells
// themselves rank rows poorly; the centre, size and spread of their territories do it nearly as
// well as all the rows. The papers have no such step.
#pragma once

#include <cstdint>
#include <functional>
#include <span>
#include <vector>

#include "core/learn/learner.h"
#include "core/numeric/tiles.h"

namespace credence::learn {

struct Territories {
  static constexpr float kWidestSpread = 1e36F;  // Above any that features can have.

  Cells centres;
  std::vector<uint32_t> sizes;  // At least 1.
  std::vector<float> spreads;   // The mean squared distance of the rows from the centre.
};

// Some of the territories, laid out to be measured.
class TerritoryIndex {
 public:
  using Visitor = std::function<void(size_t query, std::span<float> distances)>;

  // The distance to a place that holds no territory.
  static constexpr float kNowhere = 3e18F;

  TerritoryIndex(const Territories& territories, std::span<const uint32_t> members, size_t numeric);

  // Padded with zeros to whole vectors; empty if there are no members.
  [[nodiscard]] std::span<const float> Sizes() const { return sizes_; }

  // For each of the queries, which lie one after another, gives `visit` its distances to the
  // members, padded as Sizes is. A distance is the root of the squared distance to the centre plus
  // the spread, which over numeric columns is the root mean square over the territory's rows.
  void Measure(std::span<const float> queries, const Visitor& visit) const;

 private:
  numeric::PackedRows<float> centres_;
  std::vector<float> sizes_;
  std::vector<float> spreads_;
};

// The mean of distances, each weighted by its size and by its nearness to the power `focus`, which
// is a power of two. Nearness falls in a straight line from 1 at the least distance to 0 at the
// mean by size alone. Both spans are as TerritoryIndex gives them, and some size is above 0.
double FocusedMean(std::span<const float> distances, std::span<const float> sizes, uint32_t focus);

}  // namespace credence::learn
