// The fitness of a cell in CSCA and Immunos-99.
#pragma once

#include <algorithm>
#include <cstdint>
#include <span>

namespace credence::learn {

// The credit that a cell has from rows of its own class and from others.
struct Tally {
  // Credit from a row of class `label`, to a cell of class `own_label`. `weights` are ClassWeights,
  // and a row of the cell's own class counts in full.
  void Add(double credit, uint32_t label, uint32_t own_label, std::span<const double> weights) {
    if (label == own_label) {
      own += credit;
    } else {
      other += credit * weights[label] / weights[own_label];
    }
  }

  [[nodiscard]] double Fitness() const { return own / std::max(other, 1.0); }

  double own = 0;
  double other = 0;
};

}  // namespace credence::learn
