#include "core/select/projection.h"

#include <Eigen/Cholesky>
#include <Eigen/Core>
#include <cmath>
#include <utility>

namespace credence::select {
namespace {

using Dense = Eigen::Matrix<double, Eigen::Dynamic, Eigen::Dynamic, Eigen::RowMajor>;
using Eigen::Index;
using Eigen::VectorXd;

Dense ToDense(const Matrix<double>& matrix) {
  return Eigen::Map<const Dense>(matrix.Values().data(), static_cast<Index>(matrix.Rows()),
                                 static_cast<Index>(matrix.Columns()));
}

Matrix<double> FromDense(const Dense& dense) {
  Matrix<double> matrix(dense.rows(), dense.cols());
  std::copy_n(dense.data(), dense.size(), matrix.Values().begin());
  return matrix;
}

VectorXd ToVector(const std::vector<double>& values) {
  return Eigen::Map<const VectorXd>(values.data(), static_cast<Index>(values.size()));
}

// Named once, since each form of product is slow to compile.
Dense Times(const Dense& left, const Dense& right) { return left * right; }

Dense SolveWithRidge(Dense matrix, double ridge, const Dense& right) {
  matrix.diagonal().array() += ridge;
  return matrix.llt().solve(right);
}

// By power iteration, from a fixed start. The matrix is positive semidefinite.
Dense LeadingEigenvector(const Dense& matrix) {
  constexpr int kSteps = 200;
  Random random(0);
  Dense vector(matrix.rows(), 1);
  for (double& value : vector.reshaped()) value = random.Uniform(0.5, 1);
  for (int step = 0; step < kSteps; ++step) vector = Times(matrix, vector).normalized();
  return vector;
}

// Scales an axis to variance 1. One with next to none becomes 0.
Dense WithUnitVariance(const Dense& axis, const Dense& correlation) {
  const double variance = axis.cwiseProduct(Times(correlation, axis)).sum();
  return variance > 1e-12 ? Dense(axis / std::sqrt(variance)) : Dense(0 * axis);
}

Dense StartingAxes(const Dense& correlation, const Dense& weights) {
  const Dense spread = Times(weights.transpose(), Times(correlation, weights));
  const Dense first = WithUnitVariance(Times(weights, LeadingEigenvector(spread)), correlation);
  const Dense loading = Times(correlation, first);
  const Dense residual = correlation - Times(loading, loading.transpose());
  const Dense spread_left = Times(weights.transpose(), Times(residual, weights));
  Dense second = spread_left.trace() > 1e-6 * spread.trace()
                     ? Times(weights, LeadingEigenvector(spread_left))
                     : LeadingEigenvector(residual);
  second -= first * loading.cwiseProduct(second).sum();
  Dense axes(weights.rows(), 2);
  axes.col(0) = first;
  axes.col(1) = WithUnitVariance(second, correlation);
  return axes;
}

// t_c = m_c + the sum over other classes of (m_c - m_k) / |m_c - m_k|^2.
Dense Repel(const Dense& centroids, const VectorXd& shares) {
  Dense targets = centroids;
  for (Index c = 0; c < centroids.rows(); ++c) {
    for (Index k = 0; k < centroids.rows(); ++k) {
      const double squared = (centroids.row(c) - centroids.row(k)).squaredNorm();
      if (shares[k] == 0 || squared < 1e-18) continue;
      targets.row(c) += (centroids.row(c) - centroids.row(k)) / squared;
    }
  }
  return targets;
}

// Batch descent on |XW - T|^2 / |T|^2, given X'X / n, X'T / n and |T|^2 / n.
Dense Descend(Dense weights, const Dense& gram, const Dense& pull, double target_size) {
  constexpr int kSteps = 500;
  const auto error_at = [&](const Dense& at, const Dense& gram_at) {
    return 1 + at.cwiseProduct(gram_at - 2 * pull).sum() / target_size;
  };
  double rate = 0.2;
  Dense gram_weights = Times(gram, weights);
  double error = error_at(weights, gram_weights);
  for (int step = 0; step < kSteps; ++step) {
    Dense next = weights + rate * (pull - gram_weights);
    Dense gram_next = Times(gram, next);
    const double next_error = error_at(next, gram_next);
    if (next_error > 1.05 * error) {
      rate /= 2;
      continue;
    }
    weights = std::move(next);
    gram_weights = std::move(gram_next);
    if (std::abs(next_error - error) < 0.001 * error) break;
    error = next_error;
  }
  return weights;
}

}  // namespace

Matrix<double> SolveProjection(const Moments& moments, double ridge) {
  const Dense pull = ToVector(moments.shares).cwiseSqrt().asDiagonal() * ToDense(moments.centroids);
  return FromDense(SolveWithRidge(ToDense(moments.correlation), ridge, pull.transpose()));
}

Matrix<double> PursueProjection(const Moments& moments, Random random, const Context& context) {
  constexpr int kRounds = 100;
  // On [0, 1] a term is its mean plus its deviation times its standard form.
  Dense gram = ToDense(moments.correlation);
  Dense centroids = ToDense(moments.centroids);
  for (Index i = 0; i < gram.rows(); ++i) {
    const Term& a = moments.terms[i];
    centroids.col(i) = centroids.col(i).array() * a.deviation + a.mean;
    for (Index j = 0; j < gram.cols(); ++j) {
      const Term& b = moments.terms[j];
      gram(i, j) = gram(i, j) * a.deviation * b.deviation + a.mean * b.mean;
    }
  }
  const VectorXd shares = ToVector(moments.shares);
  Dense weights(gram.rows(), 2);
  for (double& weight : weights.reshaped()) weight = random.Uniform(-1, 1);
  weights.normalize();
  for (int round = 0; round < kRounds; ++round) {
    context.Report(static_cast<double>(round) / kRounds);
    const Dense targets = Repel(Times(centroids, weights), shares);
    const Dense weighted = shares.asDiagonal() * targets;
    const double target_size = targets.cwiseProduct(weighted).sum();
    if (target_size == 0) break;
    const Dense before = std::exchange(
        weights, Descend(weights, gram, Times(centroids.transpose(), weighted), target_size));
    if ((weights - before).norm() < 0.001 * weights.norm()) break;
  }
  return FromDense(weights);
}

std::vector<double> ScoreFeatures(std::span<const Term> terms, const Matrix<double>& weights,
                                  size_t features) {
  std::vector<double> scores(features);
  for (size_t index = 0; index < terms.size(); ++index) {
    for (const double weight : weights.Row(index)) scores[terms[index].feature] += weight * weight;
  }
  for (double& score : scores) score = std::sqrt(score);
  return scores;
}

ProjectionPlane::ProjectionPlane(const Moments& moments, double ridge)
    : centroids_(moments.centroids), shares_(moments.shares) {
  const Dense correlation = ToDense(moments.correlation);
  const Dense centroids = ToDense(centroids_);
  start_ = FromDense(StartingAxes(correlation, ToDense(SolveProjection(moments, ridge))));
  // The least change with M dW = shift is A^-1 M' (M A^-1 M')^-1 shift, for A = Z'Z / n + ridge I.
  // The centroids' weighted sum is 0, so the middle matrix needs a ridge of its own.
  const Dense spread = SolveWithRidge(correlation, ridge, centroids.transpose());
  const Dense coupling = Times(centroids, spread);
  response_ = FromDense(
      SolveWithRidge(coupling, 1e-6 * coupling.trace() + 1e-12, spread.transpose()).transpose());
}

ProjectionPlane::View ProjectionPlane::Start() const {
  return {.weights = start_,
          .origin = {0, 0},
          .centroids = FromDense(Times(ToDense(centroids_), ToDense(start_)))};
}

ProjectionPlane::View ProjectionPlane::Towards(const Matrix<double>& targets) const {
  Dense shifts = ToDense(targets) - ToDense(Start().centroids);
  const Dense origin = Times(ToVector(shares_).transpose(), shifts);
  shifts.rowwise() -= origin.row(0);
  const Dense weights = ToDense(start_) + Times(ToDense(response_), shifts);
  return {.weights = FromDense(weights),
          .origin = {origin(0, 0), origin(0, 1)},
          .centroids = FromDense(Times(ToDense(centroids_), weights).rowwise() + origin.row(0))};
}

}  // namespace credence::select
