#include "core/graph/pagerank.h"

#include <Eigen/Cholesky>
#include <algorithm>
#include <array>
#include <cmath>

#include "core/base/indices.h"

namespace credence::graph {
namespace {

constexpr double kTolerance = 1e-10;

// How many sweeps are mixed.
constexpr size_t kDepth = 4;

// Mixing is not certain to converge, and sweeps alone are.
constexpr size_t kMostMixedSweeps = 200;

// Eigen orders a sum by the alignment of its terms, which in its own arrays is always the same.
using Ranks = Eigen::ArrayXd;
using Weights = Eigen::Vector<double, kDepth>;

[[gnu::always_inline]] inline double SumOver(std::span<const uint32_t> vertices,
                                             const double* values) {
  double even = 0;
  double odd = 0;
  size_t at = 0;
  for (; at + 1 < vertices.size(); at += 2) {
    even += values[vertices[at]];
    odd += values[vertices[at + 1]];
  }
  return at < vertices.size() ? even + odd + values[vertices[at]] : even + odd;
}

// Solves rank = restart + damping * P' rank, in which dead ends pass nothing on. Scaled to add up
// to 1, that is the rank of the walk that restarts from them (Del Corso, Gullí and Romani, 2005).
class Solver {
 public:
  Solver(const Adjacency& in, const Adjacency& out, std::span<const uint32_t> seeds, double damping)
      : in_(in), restart_(in.size(), seeds.empty() ? 1 : 0), per_link_(in.size()) {
    for (const uint32_t seed : seeds) restart_[seed] = 1;
    for (uint32_t vertex = 0; vertex < in.size(); ++vertex) {
      per_link_[vertex] = damping / std::max(1u, out.Degree(vertex));
    }
    rank_.setZero(in.size());
    passed_.setZero(in.size());
    for (Ranks& result : results_) result.setZero(in.size());
    for (Ranks& change : changes_) change.setZero(in.size());
  }

  std::vector<double> Solve(double tolerance, const Context& context) {
    for (size_t sweep = 0;; ++sweep) {
      slot_ = sweep % kDepth;
      moved_ = total_ = 0;
      products_.col(Slot()).setZero();
      ForEachTile(context.Part(0), in_.size(), [&](size_t begin, size_t end) {
        Sweep(begin, end);
        Measure(begin, end);
      });
      if (moved_ <= tolerance * total_) break;
      context.Report(std::log(moved_ / total_) / std::log(tolerance));
      const Weights weights = MixingWeights(sweep < kMostMixedSweeps ? sweep + 1 : 1);
      ForEachTile(context.Part(0), in_.size(),
                  [&](size_t begin, size_t end) { Mix(weights, begin, end); });
    }
    std::vector<double> rank(results_[slot_].begin(), results_[slot_].end());
    for (double& value : rank) value /= total_;
    return rank;
  }

 private:
  [[nodiscard]] Eigen::Index Slot() const { return static_cast<Eigen::Index>(slot_); }

  [[gnu::noinline]] void Sweep(size_t begin, size_t end) {
    double* const result = results_[slot_].data();
    double* const passed = passed_.data();
    const double* const per_link = per_link_.data();
    for (size_t vertex = begin; vertex < end; ++vertex) {
      result[vertex] = restart_[vertex] + SumOver(in_[vertex], passed);
      passed[vertex] = result[vertex] * per_link[vertex];
    }
  }

  [[gnu::noinline]] void Measure(size_t begin, size_t end) {
    const auto tile = [&](auto& values) { return Tile(values, begin, end); };
    tile(changes_[slot_]) = tile(results_[slot_]) - tile(rank_);
    moved_ += tile(changes_[slot_]).abs().sum();
    total_ += tile(results_[slot_]).sum();
    for (Eigen::Index other = 0; other < products_.rows(); ++other) {
      products_(other, Slot()) += (tile(changes_[slot_]) * tile(changes_[other])).sum();
    }
  }

  // The weights, adding up to 1, under which the changes of the last `sweeps` cancel best.
  Weights MixingWeights(size_t sweeps) {
    products_.row(Slot()) = products_.col(Slot()).transpose().eval();
    if (sweeps < kDepth) return Weights::Unit(Slot());
    auto ridged = products_;
    ridged.diagonal() *= 1 + 1e-9;
    const Weights weights = ridged.ldlt().solve(Weights::Ones());
    return weights.sum() > 0 ? Weights(weights / weights.sum()) : Weights::Unit(Slot());
  }

  [[gnu::noinline]] void Mix(const Weights& weights, size_t begin, size_t end) {
    const auto tile = [&](auto& values) { return Tile(values, begin, end); };
    static_assert(kDepth == 4);
    tile(rank_) = (weights[0] * tile(results_[0]) + weights[1] * tile(results_[1]) +
                   weights[2] * tile(results_[2]) + weights[3] * tile(results_[3]))
                      .max(0.0);
    tile(passed_) = tile(rank_) * tile(per_link_);
  }

  static Eigen::Map<Eigen::ArrayXd> Tile(Ranks& values, size_t begin, size_t end) {
    return {values.data() + begin, static_cast<Eigen::Index>(end - begin)};
  }

  const Adjacency& in_;
  std::vector<uint8_t> restart_;
  Ranks per_link_;  // The share of its rank that a vertex passes along each link.
  Ranks rank_;      // Where the sweep began.
  Ranks passed_;    // The newest rank times per_link_.

  // The last sweeps, in a ring: where each ended, how far it moved, and those moves' dot products.
  size_t slot_ = 0;
  std::array<Ranks, kDepth> results_;
  std::array<Ranks, kDepth> changes_;
  Eigen::Matrix<double, kDepth, kDepth> products_ = decltype(products_)::Zero();
  double moved_ = 0;
  double total_ = 0;
};

[[gnu::noinline]] void Gather(const Adjacency& in, const double* passed, double everywhere,
                              size_t begin, size_t end, double* result) {
  for (size_t vertex = begin; vertex < end; ++vertex) {
    result[vertex] = everywhere + SumOver(in[vertex], passed);
  }
}

std::vector<double> Step(const LinkGraph& graph, std::span<const double> from,
                         const Context& context) {
  std::vector<double> passed(from.size());
  double at_dead_ends = 0;
  for (size_t vertex = 0; vertex < from.size(); ++vertex) {
    const uint32_t degree = graph.out.Degree(vertex);
    if (degree == 0) at_dead_ends += from[vertex];
    passed[vertex] = from[vertex] / std::max(1u, degree);
  }
  std::vector<double> result(from.size());
  ParallelFor(context, from.size(), kVertexTile, [&](size_t begin, size_t end) {
    Gather(graph.in, passed.data(), at_dead_ends / graph.Vertices(), begin, end, result.data());
  });
  return result;
}

}  // namespace

std::vector<double> PageRank(const Adjacency& in, const Adjacency& out,
                             std::span<const uint32_t> seeds, double damping,
                             const Context& context) {
  // After a sweep that moves by m, the error is at most m * damping / (1 - damping).
  return Solver(in, out, seeds, damping).Solve(kTolerance * (1 - damping) / damping, context);
}

std::vector<std::vector<double>> TruncatedPageRanks(const LinkGraph& graph,
                                                    std::span<const double> pagerank,
                                                    size_t farthest, const Context& context) {
  const double share = 1.0 / static_cast<double>(farthest + 1);
  const std::vector<double> first = Step(graph, pagerank, context.Part(share));
  std::vector<std::vector<double>> ranks;
  while (ranks.size() < farthest) {
    ranks.push_back(Step(graph, ranks.empty() ? first : ranks.back(), context.Part(share)));
  }
  return ranks;
}

}  // namespace credence::graph
