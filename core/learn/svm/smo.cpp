#include "core/learn/svm/smo.h"

#include <algorithm>
#include <cmath>
#include <limits>

namespace credence::learn::svm {
namespace {

constexpr double kInfinity = std::numeric_limits<double>::infinity();
constexpr double kLeastCurvature = 1e-12;
constexpr size_t kCacheValues = size_t{1} << 25;

// Rows of the kernel matrix. When the cache is full, the oldest gives way.
class KernelCache {
 public:
  KernelCache(const numeric::Kernel& kernel, Matrix<float> rows, size_t numeric)
      : kernel_(kernel),
        rows_(std::move(rows)),
        packed_(rows_, numeric),
        cached_(rows_.Rows()),
        owners_(std::max<size_t>(2, std::min(rows_.Rows(), kCacheValues / rows_.Rows())),
                rows_.Rows()),
        diagonal_(rows_.Rows()) {
    numeric::PackedRows<float> one(rows_.Columns(), numeric);
    for (size_t i = 0; i < rows_.Rows(); ++i) {
      one.Truncate(0);
      one.Append(rows_.Row(i));
      numeric::KernelValues(kernel_, rows_.Row(i), one, {&diagonal_[i], 1});
    }
  }

  [[nodiscard]] const std::vector<float>& Diagonal() const { return diagonal_; }

  // The row `in_use` stays in the cache.
  const float* Row(size_t i, size_t in_use) {
    if (cached_[i].empty()) {
      if (owners_[next_] == in_use) next_ = (next_ + 1) % owners_.size();
      if (owners_[next_] < cached_.size()) cached_[i].swap(cached_[owners_[next_]]);
      owners_[next_] = i;
      next_ = (next_ + 1) % owners_.size();
      cached_[i].resize(rows_.Rows());
      numeric::KernelValues(kernel_, rows_.Row(i), packed_, cached_[i]);
    }
    return cached_[i].data();
  }

 private:
  numeric::Kernel kernel_;
  Matrix<float> rows_;
  numeric::PackedRows<float> packed_;
  std::vector<std::vector<float>> cached_;
  std::vector<size_t> owners_;  // Which row holds each place in the cache.
  size_t next_ = 0;
  std::vector<float> diagonal_;
};

// In terms of w_i = y_i a_i, the dual is: minimise w'Kw / 2 - y'w, where the w_i add up to 0 and
// each lies between 0 and y_i c_i. Its negative gradient is the residual y - Kw.
class Smo {
 public:
  Smo(KernelCache& cache, std::span<const double> signs, std::vector<double> limits)
      : cache_(cache),
        signs_(signs),
        limits_(std::move(limits)),
        weights_(signs.size()),
        residuals_(signs.begin(), signs.end()),
        rise_(signs.size()),
        fall_(signs.size()) {
    for (size_t i = 0; i < signs.size(); ++i) Set(i, 0);
    FindExtremes();
  }

  // The largest violation of the optimality conditions.
  [[nodiscard]] double Gap() const { return highest_ - lowest_; }

  // Moves weight to the row with the highest residual, from the one that gains the most by it.
  [[gnu::noinline]] void Step() {
    const size_t i = riser_;
    const float* const row_i = cache_.Row(i, i);
    const size_t j = ChoosePartner(row_i);
    const float* const row_j = cache_.Row(j, i);
    const double top = std::max(limits_[i], 0.0);
    const double bottom = std::min(limits_[j], 0.0);
    const double step = std::min({(highest_ - residuals_[j]) / Curvature(j, row_i),
                                  top - weights_[i], weights_[j] - bottom});
    Set(i, step == top - weights_[i] ? top : weights_[i] + step);
    Set(j, step == weights_[j] - bottom ? bottom : weights_[j] - step);
    for (size_t k = 0; k < residuals_.size(); ++k) {
      residuals_[k] -= step * (double{row_i[k]} - row_j[k]);
    }
    FindExtremes();
  }

  [[nodiscard]] const std::vector<double>& Weights() const { return weights_; }

  [[nodiscard]] double Bias() const {
    if (std::isfinite(Gap())) return (highest_ + lowest_) / 2;
    return std::isfinite(highest_) ? 1 : -1;  // One side has no rows.
  }

  [[nodiscard]] double Objective() const {
    double sum = 0;
    for (size_t i = 0; i < weights_.size(); ++i) sum -= weights_[i] * (residuals_[i] + signs_[i]);
    return sum / 2;
  }

 private:
  void Set(size_t i, double weight) {
    weights_[i] = weight;
    rise_[i] = weight < std::max(limits_[i], 0.0) ? 0 : -kInfinity;
    fall_[i] = weight > std::min(limits_[i], 0.0) ? 0 : kInfinity;
  }

  [[nodiscard]] double Curvature(size_t j, const float* row) const {
    const std::vector<float>& diagonal = cache_.Diagonal();
    return std::max(double{diagonal[riser_]} + diagonal[j] - 2.0 * row[j], kLeastCurvature);
  }

  [[nodiscard]] size_t ChoosePartner(const float* row) const {
    size_t partner = 0;
    double best = -1;
    for (size_t j = 0; j < residuals_.size(); ++j) {
      const double slope = highest_ - (residuals_[j] + fall_[j]);
      const double curvature = Curvature(j, row);
      if (slope * std::abs(slope) > best * curvature && slope > 0) [[unlikely]] {
        best = slope * slope / curvature;
        partner = j;
      }
    }
    return partner;
  }

  void FindExtremes() {
    double highest = -kInfinity;
    double lowest = kInfinity;
    for (size_t i = 0; i < residuals_.size(); ++i) {
      if (residuals_[i] + rise_[i] > highest) [[unlikely]] {
        highest = residuals_[i];
        riser_ = i;
      }
      if (residuals_[i] + fall_[i] < lowest) [[unlikely]] {
        lowest = residuals_[i];
      }
    }
    highest_ = highest;
    lowest_ = lowest;
  }

  KernelCache& cache_;
  std::span<const double> signs_;
  std::vector<double> limits_;  // y_i c_i, or 0 for a row that is left out.
  std::vector<double> weights_;
  std::vector<double> residuals_;
  std::vector<double> rise_;  // 0 where a weight may rise, and else an infinity that rules it out.
  std::vector<double> fall_;
  size_t riser_ = 0;
  double highest_ = 0;  // Of the residuals whose weight may rise.
  double lowest_ = 0;   // Of those whose weight may fall.
};

Plane MakePlane(const Problem& problem, std::span<const uint32_t> rows, const Smo& smo) {
  Plane plane{.bias = smo.Bias()};
  for (size_t i = 0; i < rows.size(); ++i) {
    if (smo.Weights()[i] == 0) continue;
    plane.terms.push_back(rows[i]);
    plane.weights.push_back(smo.Weights()[i]);
  }
  const Examples& examples = problem.examples;
  const numeric::Kernel& kernel = problem.options.kernels.front();
  if (!IsDirect(kernel, examples.layout)) return plane;

  Plane direct{.weights = std::vector<double>(DirectWidth(examples.layout)), .bias = plane.bias};
  for (uint32_t j = 0; j < direct.weights.size(); ++j) direct.terms.push_back(j);
  for (size_t i = 0; i < plane.terms.size(); ++i) {
    const Matrix<float> mapped =
        MapRows(PackRows(examples.features, {&plane.terms[i], 1}, examples.layout), kernel, {},
                examples.layout);
    for (const uint32_t j : direct.terms) direct.weights[j] += plane.weights[i] * mapped(j, 0);
  }
  return direct;
}

}  // namespace

Solution SolveBySmo(const Problem& problem, const Context& context) {
  std::vector<uint32_t> rows;
  std::vector<double> signs;
  for (size_t side = 0; side < 2; ++side) {
    rows.append_range(problem.rows[side]);
    signs.resize(rows.size(), side == 0 ? 1 : -1);
  }
  const Examples& examples = problem.examples;
  const auto count = static_cast<double>(rows.size());
  context.RequireMemory(count * (8.0 * examples.layout.Columns() + 80) +
                            4 * std::min<double>(count * count, kCacheValues),
                        "A full basis", "Set basis to reduced.");
  KernelCache cache(problem.options.kernels.front(), TakeRows(examples.features, rows),
                    examples.layout.numeric);

  Solution solution;
  for (uint32_t run = 0; run < problem.Runs(); ++run) {
    const Context part = context.Part(1.0 / problem.Runs());
    std::vector<double> limits(rows.size());
    for (size_t i = 0; i < rows.size(); ++i) {
      if (problem.folds[rows[i]] == run) continue;
      limits[i] = signs[i] * problem.options.penalty * problem.Weight(signs[i] > 0 ? 0 : 1);
    }
    Smo smo(cache, signs, std::move(limits));
    const Stopping stopping = problem.StoppingFor(run);
    double sweeps = 0;
    while (smo.Gap() > stopping.tolerance && sweeps < stopping.max_sweeps) {
      smo.Step();
      sweeps += 2 / count;
      part.Report(sweeps / (sweeps + 1));
    }
    solution.planes.push_back({MakePlane(problem, rows, smo)});
    if (run > 0) continue;
    const auto unused = static_cast<size_t>(std::ranges::count(smo.Weights(), 0.0));
    solution.outcomes.push_back({.objective = smo.Objective(),
                                 .sweeps = sweeps,
                                 .support_vectors = static_cast<uint32_t>(rows.size() - unused),
                                 .converged = smo.Gap() <= stopping.tolerance});
  }
  return solution;
}

}  // namespace credence::learn::svm
