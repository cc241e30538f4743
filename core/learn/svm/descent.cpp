#include "core/learn/svm/descent.h"

#include <algorithm>
#include <cmath>
#include <limits>
#include <numeric>

#include "core/base/indices.h"
#include "core/numeric/tiles_kernel.h"

namespace credence::learn::svm {
namespace {

using Doubles = numeric::Lanes<double>;

constexpr double kInfinity = std::numeric_limits<double>::infinity();
constexpr size_t kVisitsPerCall = 256;

[[gnu::always_inline]] inline double Dot(const double* a, const double* b, size_t length) {
  const auto product = [&](size_t j) {
    return Doubles::load_unaligned(a + j) * Doubles::load_unaligned(b + j);
  };
  std::array<Doubles, 4> sums = {Doubles(0), Doubles(0), Doubles(0), Doubles(0)};
  size_t j = 0;
  for (; j + 8 <= length; j += 8) {
    CREDENCE_UNROLL
    for (size_t k = 0; k < 4; ++k) sums[k] += product(j + 2 * k);
  }
  if (j < length) sums[0] += product(j) + product(j + 2);
  return xsimd::reduce_add((sums[0] + sums[1]) + (sums[2] + sums[3]));
}

[[gnu::always_inline]] inline void AddMultiple(double factor, const double* a, double* sum,
                                               size_t length) {
  const Doubles factors(factor);
  for (size_t j = 0; j < length; j += 4) {
    CREDENCE_UNROLL
    for (size_t k = j; k < j + 4; k += 2) {
      (Doubles::load_unaligned(sum + k) + factors * Doubles::load_unaligned(a + k))
          .store_unaligned(sum + k);
    }
  }
}

class Dual {
 public:
  Dual(const Matrix<double>& vectors, std::span<const double> bounds)
      : vectors_(vectors), bounds_(bounds), alpha_(bounds.size()), sum_(vectors.Columns()) {
    squares_.reserve(bounds.size());
    for (size_t i = 0; i < bounds.size(); ++i) {
      squares_.push_back(Dot(&vectors(i, 0), &vectors(i, 0), sum_.size()));
    }
  }

  // Minimises along each of the coordinates, and returns the largest projected gradient. Those that
  // are held at a bound by a gradient above `firm` are not added to `unsettled`.
  [[gnu::noinline]] double Visit(std::span<const uint32_t> coordinates, double firm,
                                 std::vector<uint32_t>& unsettled) {
    double largest = 0;
    for (const uint32_t i : coordinates) {
      const double* const vector = &vectors_(i, 0);
      const double gradient = Dot(vector, sum_.data(), sum_.size()) - 1;
      const bool held = gradient > 0 ? alpha_[i] == 0 : alpha_[i] == bounds_[i];
      if (!held || std::abs(gradient) <= firm) unsettled.push_back(i);
      if (held) continue;
      largest = std::max(largest, std::abs(gradient));
      const double next = std::clamp(alpha_[i] - gradient / squares_[i], 0.0, bounds_[i]);
      AddMultiple(next - alpha_[i], vector, sum_.data(), sum_.size());
      alpha_[i] = next;
    }
    return largest;
  }

  [[nodiscard]] Descent Result(double sweeps, bool converged) const {
    const double square = Dot(sum_.data(), sum_.data(), sum_.size());
    const auto support = std::ranges::count_if(alpha_, [](double a) { return a > 0; });
    return {sum_,
            {.objective = square / 2 - std::accumulate(alpha_.begin(), alpha_.end(), 0.0),
             .sweeps = sweeps,
             .support_vectors = static_cast<uint32_t>(support),
             .converged = converged}};
  }

 private:
  const Matrix<double>& vectors_;
  std::span<const double> bounds_;
  std::vector<double> squares_;
  std::vector<double> alpha_;
  std::vector<double> sum_;
};

}  // namespace

Descent Descend(const Matrix<double>& vectors, std::span<const double> bounds,
                const Stopping& stopping, const Context& context) {
  Dual dual(vectors, bounds);
  Random random(1);  // The order changes the path, and not the optimum.
  std::vector<uint32_t> active;
  std::vector<uint32_t> unsettled;
  double sweeps = 0;
  double firm = kInfinity;
  double recheck_below = 0;
  while (sweeps < stopping.max_sweeps) {
    if (active.empty()) {
      active = Sequence(bounds.size());
    }
    const bool whole = active.size() == bounds.size();
    random.Shuffle(active);
    double largest = 0;
    for (size_t first = 0; first < active.size(); first += kVisitsPerCall) {
      context.Poll();
      const size_t count = std::min(kVisitsPerCall, active.size() - first);
      largest = std::max(largest, dual.Visit({&active[first], count}, firm, unsettled));
    }
    sweeps += whole ? 1 : static_cast<double>(active.size()) / bounds.size();
    if (whole && largest <= stopping.tolerance) return dual.Result(sweeps, true);

    // All the coordinates come back now and then, so that little work goes into a wrong subset.
    if (whole) recheck_below = std::max(largest / 10, stopping.tolerance / 2);
    if (largest <= recheck_below) unsettled.clear();
    firm = largest;
    active.swap(unsettled);
    unsettled.clear();
  }
  return dual.Result(sweeps, false);
}

}  // namespace credence::learn::svm
