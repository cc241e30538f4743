#include "core/evidence/mass.h"

#include <algorithm>
#include <bit>
#include <cmath>
#include <utility>

#include "core/base/error.h"

namespace credence::evidence {
namespace {

template <typename Counts>
double SumWhere(std::span<const Focal> focals, Counts counts) {
  double sum = 0;
  for (const Focal& focal : focals) sum += counts(focal.set) ? focal.mass : 0;
  return std::min(sum, 1.0);
}

// Sorts by set, adds up the masses of equal sets, and drops those of 0.
void Merge(std::vector<Focal>& focals) {
  std::ranges::sort(focals, {}, [](const Focal& it) { return std::pair(it.set, it.mass); });
  size_t kept = 0;
  for (const Focal& focal : focals) {
    if (kept > 0 && focals[kept - 1].set == focal.set) {
      focals[kept - 1].mass += focal.mass;
    } else {
      focals[kept++] = focal;
    }
  }
  focals.resize(kept);
  std::erase_if(focals, [](const Focal& focal) { return focal.mass == 0; });
}

double Jaccard(Subset a, Subset b) {
  return a == b ? 1 : static_cast<double>(std::popcount(a & b)) / std::popcount(a | b);
}

}  // namespace

Mass::Mass(size_t hypotheses, std::vector<Focal> focals)
    : hypotheses_(hypotheses), focals_(std::move(focals)) {
  Ensure(hypotheses >= 1 && hypotheses <= kMaxHypotheses, "a frame has 1 to 64 hypotheses");
  Merge(focals_);
  Ensure(!focals_.empty() && focals_.back().set <= Frame(), "the focal sets lie in the frame");
}

double Mass::Of(Subset set) const {
  const auto found = std::ranges::lower_bound(focals_, set, {}, &Focal::set);
  return found != focals_.end() && found->set == set ? found->mass : 0;
}

double Mass::Belief(Subset set) const {
  return SumWhere(focals_, [set](Subset focal) { return focal != 0 && Contains(set, focal); });
}

double Mass::Plausibility(Subset set) const {
  return SumWhere(focals_, [set](Subset focal) { return (focal & set) != 0; });
}

double Mass::Commonality(Subset set) const {
  return SumWhere(focals_, [set](Subset focal) { return Contains(focal, set); });
}

std::optional<std::vector<double>> Mass::Pignistic() const {
  const double total = Plausibility(Frame());
  if (total == 0) return std::nullopt;
  std::vector<double> shares(hypotheses_);
  for (const auto& [set, mass] : focals_) {
    for (Subset left = set; left != 0; left &= left - 1) {
      shares[std::countr_zero(left)] += mass / total / std::popcount(set);
    }
  }
  return shares;
}

Mass Mass::Discounted(double rate) const {
  std::vector<Focal> focals = focals_;
  for (Focal& focal : focals) focal.mass *= 1 - rate;
  focals.push_back({Frame(), rate});
  return {hypotheses_, std::move(focals)};
}

double JousselmeDistance(const Mass& a, const Mass& b) {
  std::vector<Focal> difference(a.Focals().begin(), a.Focals().end());
  for (const auto& [set, mass] : b.Focals()) difference.push_back({set, -mass});
  Merge(difference);
  double square = 0;
  for (const Focal& x : difference) {
    for (const Focal& y : difference) square += x.mass * y.mass * Jaccard(x.set, y.set);
  }
  return std::sqrt(std::clamp(square / 2, 0.0, 1.0));
}

}  // namespace credence::evidence
