#include "core/numeric/logistic.h"

#include <algorithm>
#include <numeric>
#include <utility>

namespace credence::numeric {
namespace {

// The loss at one model, with its derivatives. The intercept comes last.
struct Expansion {
  double loss = 0;
  std::vector<double> gradient;
  Matrix<double> hessian;  // The lower triangle.
};

[[gnu::noinline]] Expansion Expand(const Logistic& model, const Matrix<double>& features,
                                   std::span<const double> targets, double ridge,
                                   std::span<const double> row_weights) {
  const size_t size = features.Columns() + 1;
  Expansion at = {.gradient = std::vector<double>(size), .hessian = {size, size}};
  std::vector<double> x(size, 1);
  for (size_t row = 0; row < features.Rows(); ++row) {
    for (size_t i = 0; i + 1 < size; ++i) x[i] = features(row, i);
    const double weight = row_weights.empty() ? 1 : row_weights[row];
    const double z = model.LogOdds(features.Row(row));
    const double tail = std::exp(-std::abs(z));
    const double p = (z >= 0 ? 1 : tail) / (1 + tail);
    at.loss += weight * (std::max(z, 0.0) + std::log(1 + tail) - targets[row] * z);
    for (size_t i = 0; i < size; ++i) {
      at.gradient[i] += weight * (p - targets[row]) * x[i];
      for (size_t j = 0; j <= i; ++j) at.hessian(i, j) += weight * p * (1 - p) * x[i] * x[j];
    }
  }
  for (size_t i = 0; i + 1 < size; ++i) {
    at.loss += ridge / 2 * model.weights[i] * model.weights[i];
    at.gradient[i] += ridge * model.weights[i];
    at.hessian(i, i) += ridge;
  }
  return at;
}

// Solves hessian x step = gradient by Cholesky's method.
std::vector<double> NewtonStep(const Expansion& at) {
  constexpr double kLeastPivot = 1e-12;  // Where all targets agree, the curvature vanishes.
  Matrix<double> l = at.hessian;
  std::vector<double> step = at.gradient;
  for (size_t i = 0; i < step.size(); ++i) {
    for (size_t j = 0; j <= i; ++j) {
      for (size_t k = 0; k < j; ++k) l(i, j) -= l(i, k) * l(j, k);
      l(i, j) = j < i ? l(i, j) / l(j, j) : std::sqrt(std::max(l(i, i), kLeastPivot));
    }
    for (size_t k = 0; k < i; ++k) step[i] -= l(i, k) * step[k];
    step[i] /= l(i, i);
  }
  for (size_t i = step.size(); i-- > 0;) {
    for (size_t k = i + 1; k < step.size(); ++k) step[i] -= l(k, i) * step[k];
    step[i] /= l(i, i);
  }
  return step;
}

Logistic Moved(Logistic model, std::span<const double> step, double length) {
  for (size_t i = 0; i < model.weights.size(); ++i) model.weights[i] -= length * step[i];
  model.intercept -= length * step.back();
  return model;
}

}  // namespace

void Softmax(std::span<double> scores, double reach) {
  const double top = std::ranges::max(scores);
  double total = 0;
  for (double& score : scores) {
    total += score = score == top ? 1 : (top - score > reach ? 0 : std::exp(score - top));
  }
  for (double& score : scores) score /= total;
}

double Logistic::LogOdds(std::span<const double> features) const {
  return std::inner_product(weights.begin(), weights.end(), features.begin(), intercept);
}

Logistic FitLogistic(const Matrix<double>& features, std::span<const double> targets, double ridge,
                     std::span<const double> row_weights) {
  constexpr int kMaxTrials = 200;
  constexpr double kTolerance = 1e-6;  // Of the loss that a step could still gain.
  const double hits = std::accumulate(targets.begin(), targets.end(), 0.5);
  Logistic model = {.weights = std::vector<double>(features.Columns()),
                    .intercept = Logit(hits / (static_cast<double>(targets.size()) + 1))};
  Expansion at = Expand(model, features, targets, ridge, row_weights);
  double length = 1;
  for (int trial = 0; trial < kMaxTrials; ++trial) {
    const std::vector<double> step = NewtonStep(at);
    const double gain = std::inner_product(step.begin(), step.end(), at.gradient.begin(), 0.0);
    Logistic moved = Moved(model, step, length);
    if (length * gain < kTolerance) return moved;
    Expansion there = Expand(moved, features, targets, ridge, row_weights);
    if (there.loss < at.loss) {
      model = std::move(moved);
      at = std::move(there);
      length = 1;
    } else {
      length /= 2;
    }
  }
  return model;
}

}  // namespace credence::numeric
