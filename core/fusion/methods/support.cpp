#include "core/fusion/methods/support.h"

#include <algorithm>
#include <array>
#include <cmath>
#include <utility>
#include <xsimd/xsimd.hpp>

#include "core/numeric/logistic.h"

namespace credence::fusion {
namespace {

using Floats = xsimd::batch<float>;

// Items are weighed a block at a time, so that the exponentials are taken across items in vectors.
constexpr size_t kBlock = 64;

// The loops below take a span whose extent is fixed for the usual few classes, so that an item's
// scores stay in registers.

template <size_t kExtent>
[[gnu::always_inline]] inline void AddSupport(const Ballots& ballots, const Support& support,
                                              size_t begin, size_t end,
                                              std::span<double, kExtent> scores) {
  const double* const table = support.of_cell.Values().data();
  for (size_t ballot = begin; ballot < end; ++ballot) {
    const double* const row = table + ballots.cell[ballot] * scores.size();
    const double weight = support.weights[ballot];
    for (size_t k = 0; k < scores.size(); ++k) scores[k] += weight * row[k];
  }
}

template <size_t kExtent>
[[gnu::always_inline]] inline void Score(const Ballots& ballots, const Support& support,
                                         size_t item, std::span<double, kExtent> scores) {
  for (size_t k = 0; k < scores.size(); ++k) scores[k] = support.prior[k];
  AddSupport(ballots, support, ballots.starts[item], ballots.starts[item + 1], scores);
}

void Normalise(std::span<double> scores) {
  double total = 0;
  for (const double score : scores) total += score;
  for (double& score : scores) score /= total;
}

// `block` has a row of kBlock log scores for each class. Each item's best becomes 1.
[[gnu::noinline]] void Exponentiate(std::span<float> block) {
  for (size_t lane = 0; lane < kBlock; lane += Floats::size) {
    auto top = Floats::load_unaligned(&block[lane]);
    for (size_t at = lane + kBlock; at < block.size(); at += kBlock) {
      top = xsimd::max(top, Floats::load_unaligned(&block[at]));
    }
    for (size_t at = lane; at < block.size(); at += kBlock) {
      const Floats gap = Floats::load_unaligned(&block[at]) - top;
      xsimd::exp(xsimd::max(gap, Floats(-kNegligible))).store_unaligned(&block[at]);
    }
  }
}

// Takes up to kBlock items. `block` and `spare` are room for their scores and for one item's.
template <size_t kExtent>
[[gnu::noinline]] void TallyItems(const Ballots& ballots, const Support& support,
                                  const Lesson& lesson, size_t begin, size_t end,
                                  std::span<float> block, std::span<double> spare, Tally& tally) {
  constexpr bool kFixed = kExtent != std::dynamic_extent;
  std::array<double, kFixed ? kExtent : 1> fixed{};
  const std::span<double, kExtent> truth(kFixed ? fixed.data() : spare.data(), spare.size());
  for (size_t item = begin; item < end; ++item) {
    Score(ballots, support, item, truth);
    for (size_t k = 0; k < truth.size(); ++k) {
      block[k * kBlock + item - begin] = static_cast<float>(truth[k]);
    }
  }
  if (support.logarithmic) Exponentiate(block);

  double* const table = tally.of_cell.Values().data();
  for (size_t item = begin; item < end; ++item) {
    const double weight = lesson.weights[item];
    if (weight == 0) continue;
    if (const uint32_t known = lesson.known[item]; known != kNoClass) {
      for (size_t k = 0; k < truth.size(); ++k)
        block[k * kBlock + item - begin] = k == known ? 1 : 0;
    }
    double total = 0;
    for (size_t k = 0; k < truth.size(); ++k) total += truth[k] = block[k * kBlock + item - begin];
    const double scale = 1 / total;
    for (size_t k = 0; k < truth.size(); ++k) tally.of_class[k] += truth[k] *= scale;
    for (size_t ballot = ballots.starts[item]; ballot < ballots.starts[item + 1]; ++ballot) {
      double* const row = table + ballots.cell[ballot] * truth.size();
      const double share = weight * ballots.share[ballot];
      for (size_t k = 0; k < truth.size(); ++k) row[k] += share * truth[k];
    }
  }
}

auto* ChooseTally(size_t classes) {
  switch (classes) {
    case 2:
      return TallyItems<2>;
    case 3:
      return TallyItems<3>;
    case 4:
      return TallyItems<4>;
    case 5:
      return TallyItems<5>;
    default:
      return TallyItems<std::dynamic_extent>;
  }
}

void AddTo(std::span<double> sums, std::span<const double> terms) {
  for (size_t at = 0; at < sums.size(); ++at) sums[at] += terms[at];
}

// Each shard has a tally of its own, so there are only as many as the ballots pay for.
size_t Shards(const Ballots& ballots) {
  const size_t least = std::max<size_t>(8192, 8 * ballots.cells.size());
  return std::clamp<size_t>(ballots.cell.size() / least, 1, 16);
}

}  // namespace

void Support::Sum(const Ballots& ballots, size_t begin, size_t end,
                  std::span<double> scores) const {
  std::ranges::fill(scores, 0);
  AddSupport(ballots, *this, begin, end, scores);
}

void Support::Posterior(const Ballots& ballots, size_t item,
                        std::span<double> probabilities) const {
  Score(ballots, *this, item, probabilities);
  if (logarithmic) {
    numeric::Softmax(probabilities, kNegligible);
  } else {
    Normalise(probabilities);
  }
}

void ToLogPlausibilities(std::span<double> likelihoods) {
  const double top = std::ranges::max(likelihoods);
  for (double& value : likelihoods) value = value == top ? 0 : std::log(value / top);
}

Support CountVotes(const Ballots& ballots, const Context& context) {
  const double table = 8.0 * static_cast<double>(ballots.cells.size()) * ballots.classes;
  context.RequireMemory(table * static_cast<double>(3 + Shards(ballots)),
                        "Confusion matrices for these assessors and classes",
                        "Merge some classes, or split the votes.");
  Support support = {Matrix<double>(ballots.cells.size(), ballots.classes),
                     std::vector<double>(ballots.classes), ballots.share, false};
  for (size_t cell = 0; cell < ballots.cells.size(); ++cell) {
    const auto& members = ballots.answers[ballots.cells[cell].answer];
    for (const uint32_t k : members) {
      support.of_cell(cell, k) = 1 / static_cast<double>(members.size());
    }
  }
  return support;
}

Tally Expect(const Ballots& ballots, const Support& support, const Lesson& lesson,
             const Context& context) {
  auto* const tally_items = ChooseTally(ballots.classes);
  std::vector<Tally> tallies(Shards(ballots));
  const size_t each = ballots.Items() / tallies.size() + 1;
  ParallelFor(context, tallies.size(), 1, [&](size_t shard, size_t /*end*/) {
    Tally& tally = tallies[shard] = {Matrix<double>(ballots.cells.size(), ballots.classes),
                                     std::vector<double>(ballots.classes)};
    const size_t end = std::min(ballots.Items(), (shard + 1) * each);
    std::vector<float> block(kBlock * ballots.classes);
    std::vector<double> spare(ballots.classes);
    for (size_t begin = shard * each; begin < end; begin += kBlock) {
      if (begin / kBlock % 16 == 0) context.Poll();
      const size_t last = std::min(end, begin + kBlock);
      tally_items(ballots, support, lesson, begin, last, block, spare, tally);
    }
  });
  for (size_t shard = 1; shard < tallies.size(); ++shard) {
    AddTo(tallies[0].of_cell.Values(), tallies[shard].of_cell.Values());
    AddTo(tallies[0].of_class, tallies[shard].of_class);
  }
  return std::move(tallies[0]);
}

void Iterate(const Ballots& ballots, const Lesson& lesson, int rounds, const Maximise& maximise,
             Tally& tally, Support& support, const Context& context) {
  constexpr double kSettled = 1e-6;  // The counts' change in a round, for each ballot.
  support.logarithmic = true;
  for (int round = 0; round < rounds; ++round) {
    maximise(tally, support, context.Part(0));
    const Tally before = std::exchange(
        tally, Expect(ballots, support, lesson, context.Part(1 / static_cast<double>(rounds))));
    double change = 0;
    for (size_t at = 0; at < before.of_cell.Values().size(); ++at) {
      change += std::abs(tally.of_cell.Values()[at] - before.of_cell.Values()[at]);
    }
    if (change <= kSettled * static_cast<double>(ballots.cell.size())) break;
  }
}

}  // namespace credence::fusion
