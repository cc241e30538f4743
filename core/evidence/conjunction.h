// The conjunctive product of any number of sources, which Dempster's rule normalises.
#pragma once

#include <cstddef>
#include <optional>
#include <span>
#include <vector>

#include "core/evidence/mass.h"

namespace credence::evidence {

// The most pairs of focal sets that one step of a combination multiplies.
inline constexpr double kMaxProducts = 4e6;

// Throws Error(kTooLarge), which gives the size, past kMaxProducts.
void RequireFewProducts(double products);

// Each mass carries an exponent of its own. A thousand votes for one hypothesis leave the others
// far below the smallest double, yet a thousand and one against it still win.
class Conjunction {
 public:
  explicit Conjunction(size_t hypotheses);

  // Starts again from total ignorance.
  void Reset();

  // The masses are at least 0 and add up to 1. Throws as RequireFewProducts does.
  void Add(std::span<const Focal> source);

  // The mass on the empty set. It is 1 only under total conflict.
  [[nodiscard]] double Conflict() const;

  // The result of Dempster's rule. Absent under total conflict.
  [[nodiscard]] std::optional<Mass> Normalised() const;

  // The result with the conflict given to `set`.
  [[nodiscard]] Mass WithConflictOn(Subset set) const;

 private:
  // A mass of fraction x 2^exponent.
  struct Term {
    Subset set;
    double fraction;
    int exponent;
  };

  size_t hypotheses_;
  std::vector<Term> terms_;  // In ascending order of their sets.
  std::vector<Term> products_;
};

// A conflict that is not total, kept from being rounded to 1.
double PartialConflict(double conflict);

}  // namespace credence::evidence
