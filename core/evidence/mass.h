// Mass functions on a frame of up to 64 hypotheses (Shafer, 1976). Only focal sets are stored, so
// no cost depends on the size of the power set.
#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>
#include <span>
#include <vector>

namespace credence::evidence {

inline constexpr size_t kMaxHypotheses = 64;

// Bit k stands for hypothesis k.
using Subset = uint64_t;

constexpr Subset Singleton(size_t hypothesis) { return Subset{1} << hypothesis; }
constexpr Subset WholeFrame(size_t hypotheses) { return ~Subset{0} >> (64 - hypotheses); }
constexpr bool Contains(Subset outer, Subset inner) { return (inner & ~outer) == 0; }

struct Focal {
  Subset set = 0;
  double mass = 0;

  bool operator==(const Focal&) const = default;
};

class Mass {
 public:
  // The frame has 1 to 64 hypotheses, and the masses add up to 1. Those of equal sets are added and
  // those of 0 dropped. The empty set may have mass, as the unnormalised rule leaves it.
  Mass(size_t hypotheses, std::vector<Focal> focals);

  // Total ignorance.
  static Mass Vacuous(size_t hypotheses) { return {hypotheses, {{WholeFrame(hypotheses), 1}}}; }

  [[nodiscard]] size_t Hypotheses() const { return hypotheses_; }
  [[nodiscard]] Subset Frame() const { return WholeFrame(hypotheses_); }
  [[nodiscard]] std::span<const Focal> Focals() const { return focals_; }  // In ascending order.

  [[nodiscard]] double Of(Subset set) const;
  [[nodiscard]] double Belief(Subset set) const;        // The mass of its non-empty subsets.
  [[nodiscard]] double Plausibility(Subset set) const;  // The mass of the sets that meet it.
  [[nodiscard]] double Commonality(Subset set) const;   // The mass of its supersets.

  // Each focal set's mass shared equally among its members (Smets, 1990). Absent where the empty
  // set has all the mass.
  [[nodiscard]] std::optional<std::vector<double>> Pignistic() const;

  // Moves the share `rate`, from 0 to 1, of every mass to the whole frame.
  [[nodiscard]] Mass Discounted(double rate) const;

 private:
  size_t hypotheses_;
  std::vector<Focal> focals_;
};

// The distance of Jousselme, Grenier and Bossé (2001) between masses on one frame, from 0 to 1. It
// is quadratic in the number of focal sets.
double JousselmeDistance(const Mass& a, const Mass& b);

}  // namespace credence::evidence
