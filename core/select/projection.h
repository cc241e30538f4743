// Targeted projection pursuit (Faith, Mintram and Angelova, 2006): the linear view of the features
// that comes closest to a target in which the classes lie apart.
#pragma once

#include <cstddef>
#include <span>
#include <vector>

#include "core/base/context.h"
#include "core/base/matrix.h"
#include "core/base/random.h"
#include "core/select/moments.h"

namespace credence::select {

// All weights have one row for each term, and one column for each axis of the view.

// Solves W = (Z'Z / n + ridge I)^-1 Z'T / n, where T_ic = ([y_i = c] - p_c) / sqrt(p_c). The
// original descends to the same least-squares goal from a random start, on which its ranking then
// depends. O(terms^3).
Matrix<double> SolveProjection(const Moments& moments, double ridge);

// The original: from random weights on features scaled to [0, 1], pushes the class centroids apart
// and descends towards them, up to 100 times. It works on the moments, so a step costs terms^2
// whatever the number of rows.
Matrix<double> PursueProjection(const Moments& moments, Random random, const Context& context);

// For each feature, the length of its terms' weights.
std::vector<double> ScoreFeatures(std::span<const Term> terms, const Matrix<double>& weights,
                                  size_t features);

// A plane in which a user can move the classes.
class ProjectionPlane {
 public:
  struct View {
    Matrix<double> weights;
    std::vector<double> origin;  // Where the mean of all rows lands.
    Matrix<double> centroids;    // Classes by 2.
  };

  // Starts on the two leading principal axes of the solved projection, each with variance 1. Two
  // classes give one such axis; the other is then the leading component of what it leaves.
  ProjectionPlane(const Moments& moments, double ridge);

  // The view that puts the classes' centroids at `targets` (classes by 2) and otherwise moves the
  // rows least; with more classes than terms, as near as it can. O(terms x classes).
  [[nodiscard]] View Towards(const Matrix<double>& targets) const;
  [[nodiscard]] View Start() const;

 private:
  Matrix<double> centroids_;
  std::vector<double> shares_;
  Matrix<double> start_;
  Matrix<double> response_;  // Terms by classes: the change of weights that moves a centroid by 1.
};

}  // namespace credence::select
