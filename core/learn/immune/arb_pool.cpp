#include "core/learn/immune/arb_pool.h"

#include <algorithm>
#include <bit>
#include <cmath>

namespace credence::learn {
namespace {

constexpr float kUnit = 0x1p24F;  // A stimulation of 1.

uint64_t Amount(uint64_t claim) { return claim >> 32; }

// The claims that a budget pays for, wholly or in part.
struct Winners {
  uint64_t weakest = 0;
  uint64_t amount = 0;
  size_t count = 0;
};

// What a sort would show, by a quickselect that adds up amounts as it goes and has no branch in its
// inner loop. The claims are distinct; `budget` is above 0.
[[gnu::noinline]] Winners SelectWinners(std::span<uint64_t> claims, uint64_t budget) {
  Winners winners = {.count = claims.size()};
  for (const uint64_t claim : claims) winners.amount += Amount(claim);
  if (winners.amount <= budget) return winners;

  winners = {};
  while (true) {
    // The winners are few, so the pivot leans high.
    const uint64_t a = std::max(claims.front(), claims[claims.size() / 3]);
    const uint64_t b = std::max(claims.back(), claims[claims.size() * 2 / 3]);
    const uint64_t pivot = std::min(a, b);
    size_t above = 0;
    uint64_t amount = 0;
    for (uint64_t& place : claims) {
      const uint64_t claim = place;
      place = claims[above];
      claims[above] = claim;
      const uint64_t wins = claim >= pivot ? 1 : 0;
      amount += Amount(claim) & -wins;
      above += static_cast<size_t>(wins);
    }
    if (winners.amount + amount - Amount(pivot) >= budget) {
      *std::ranges::find(claims, pivot) = claims[above - 1];
      claims = claims.first(above - 1);
      continue;
    }
    winners = {pivot, winners.amount + amount, winners.count + above};
    if (winners.amount >= budget) return winners;
    claims = claims.subspan(above);
  }
}

}  // namespace

void ArbPool::Expose(const float* antigen, uint32_t label) {
  antigen_ = antigen;
  label_ = label;
  measured_ = 0;
}

[[gnu::noinline]] void ArbPool::Stimulate() {
  const size_t size = arbs_.Size();
  if (claims_.size() < size) {
    claims_.resize(2 * size);
    stimulations_.resize(2 * size);
    survivors_.resize(2 * size);
  }
  const float* distances = distances_.data();
  const uint32_t* labels = arbs_.Labels().data();
  float* const stimulations = stimulations_.data();
  int32_t least = INT32_MAX;  // Integer minima are vectorised, and agree with the floats'.
  int32_t most = 0;
  for (size_t arb = 0; arb < size; ++arb) {
    least = std::min(least, std::bit_cast<int32_t>(distances[arb]));
    most = std::max(most, std::bit_cast<int32_t>(distances[arb]));
  }
  const float furthest = std::sqrt(std::bit_cast<float>(most));
  const float span = furthest - std::sqrt(std::bit_cast<float>(least));
  if (span == 0) {
    std::fill_n(stimulations, size, 1.0F);
    return;
  }
  const uint32_t label = label_;
  for (size_t arb = 0; arb < size; ++arb) {
    const float nearness = (furthest - std::sqrt(distances[arb])) / span;
    stimulations[arb] = labels[arb] == label ? nearness : 1 - nearness;
  }
}

[[gnu::noinline]] void ArbPool::Cull(Contest& contest) {
  const size_t size = arbs_.Size();
  size_t kept = 0;
  for (uint32_t arb = 0; arb < size; ++arb) {
    survivors_[kept] = arb;
    kept += claims_[arb] >= rivals_[arbs_.Label(arb)].weakest ? 1 : 0;
  }
  arbs_.Keep({survivors_.data(), kept});
  contest.deleted = size - kept;
  float best = -1;
  for (size_t place = 0; place < kept; ++place) {
    distances_[place] = distances_[survivors_[place]];
    stimulations_[place] = stimulations_[survivors_[place]];
    if (arbs_.Label(place) == label_ && stimulations_[place] > best) {
      best = stimulations_[place];
      contest.candidate = place;
    }
  }
  measured_ = kept;
}

Contest ArbPool::Compete(double own_budget, double other_budget) {
  arbs_.Measure(antigen_, measured_, distances_);
  Stimulate();
  for (uint32_t arb = 0; arb < arbs_.Size(); ++arb) {
    const auto amount = static_cast<uint32_t>(static_cast<int32_t>(stimulations_[arb] * kUnit));
    claims_[arb] = Claim{amount} << 32 | ~arb;
    Rivals& rivals = rivals_[arbs_.Label(arb)];
    if (rivals.count == rivals.claims.size()) rivals.claims.resize(2 * rivals.count + 16);
    rivals.claims[rivals.count++] = claims_[arb];
  }
  Contest contest = {.stimulation = 1};
  for (uint32_t label = 0; label < rivals_.size(); ++label) {
    Rivals& rivals = rivals_[label];
    if (rivals.count == 0) continue;
    const double budget = label == label_ ? own_budget : other_budget;
    const Winners winners = SelectWinners({rivals.claims.data(), rivals.count},
                                          static_cast<uint64_t>(std::ceil(budget * kUnit)));
    const double total = static_cast<double>(winners.amount) / kUnit;
    contest.stimulation = std::min(contest.stimulation, total / static_cast<double>(winners.count));
    contest.claims += std::min(total, budget);
    rivals.weakest = winners.weakest;
    rivals.count = 0;
  }
  Cull(contest);
  return contest;
}

}  // namespace credence::learn
