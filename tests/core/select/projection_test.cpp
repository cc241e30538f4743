#include "core/select/projection.h"

#include "core/select/scatter.h"
#include "tests/core/select/examples.h"

namespace credence::select {
namespace {

// The gradient of |ZW - T|^2 / n + ridge |W|^2, summed over the rows themselves, is zero.
TEST(Projection, SolvesItsLeastSquaresProblem) {
  const table::Dataset dataset = Planted(3, 1);
  const Moments moments = ComputeMoments(dataset, dataset.labelled, Harness());
  const Matrix<double> weights = SolveProjection(moments, 0.01);
  const size_t terms = moments.terms.size();
  for (uint32_t axis = 0; axis < 3; ++axis) {
    std::vector<double> gradient(terms);
    for (const uint32_t row : dataset.labelled) {
      const auto z = [&](size_t j) {
        return moments.terms[j].Standard(dataset.features[moments.terms[j].feature], row);
      };
      const double share = moments.shares[axis];
      double residual = -((dataset.labels[row] == axis ? 1 : 0) - share) / std::sqrt(share);
      for (size_t j = 0; j < terms; ++j) residual += z(j) * weights(j, axis);
      for (size_t j = 0; j < terms; ++j) gradient[j] += z(j) * residual / 600;
    }
    for (size_t j = 0; j < terms; ++j) EXPECT_NEAR(gradient[j], -0.01 * weights(j, axis), 1e-12);
  }
}

TEST(Projection, ThreadsChangeNothing) {
  const table::Dataset dataset = Planted(2, 1, 2500);
  EXPECT_EQ(ComputeMoments(dataset, dataset.labelled, Harness(1)).correlation,
            ComputeMoments(dataset, dataset.labelled, Harness(3)).correlation);
}

TEST(Scatter, StartsOnUncorrelatedAxesOfVarianceOne) {
  for (const uint32_t classes : {2, 4}) {
    const Scatter::Picture picture = Scatter(Planted(classes, 1), Harness()).Draw({});
    double xx = 0;
    double xy = 0;
    double yy = 0;
    for (size_t at = 0; at < 600; ++at) {
      xx += picture.points(at, 0) * picture.points(at, 0) / 600;
      xy += picture.points(at, 0) * picture.points(at, 1) / 600;
      yy += picture.points(at, 1) * picture.points(at, 1) / 600;
    }
    EXPECT_NEAR(xx, 1, 1e-5);  // The points are floats.
    EXPECT_NEAR(yy, 1, 1e-5);
    EXPECT_NEAR(xy, 0, 1e-5);
    EXPECT_GT(picture.separation, 0.7);
  }
}

TEST(Scatter, AMovedClassLandsWhereItWasPut) {
  const Scatter scatter(Planted(3, 1), Harness());
  Matrix<double> targets = scatter.Draw({}).centroids;
  targets(1, 0) += 0.5;
  targets(1, 1) -= 2;
  const Scatter::Picture picture = scatter.Draw(targets);
  for (uint32_t label = 0; label < 3; ++label) {
    for (size_t axis = 0; axis < 2; ++axis) {
      double sum = 0;
      for (size_t at = 0; at < 600; ++at) {
        if (scatter.Labels()[at] == label) sum += picture.points(at, axis);
      }
      const auto count = static_cast<double>(std::ranges::count(scatter.Labels(), label));
      EXPECT_NEAR(sum / count, targets(label, axis), 1e-3);  // The coupling has a small ridge.
    }
  }
}

}  // namespace
}  // namespace credence::select
