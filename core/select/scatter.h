// A sample of the rows on a projection's plane.
#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <utility>
#include <vector>

#include "core/select/projection.h"

namespace credence::select {

class Scatter {
 public:
  struct Picture {
    Matrix<float> points;                                 // The sample by 2.
    Matrix<double> centroids;                             // Classes by 2, of all rows.
    std::vector<std::pair<std::string, double>> weights;  // Of the features, heaviest first.

    // The mean over classes of the share of their points that lie nearest their own centroid.
    double separation = 0;
  };

  // Fits the plane to all labelled rows and samples 1,500, keeping rare classes whole.
  Scatter(const table::Dataset& dataset, const Context& context);

  [[nodiscard]] size_t Classes() const { return classes_; }
  [[nodiscard]] const std::vector<uint32_t>& Rows() const { return rows_; }
  [[nodiscard]] const std::vector<uint32_t>& Labels() const { return labels_; }

  // With the centroids at `targets`, or where they start. O(sample x (terms + classes)).
  [[nodiscard]] Picture Draw(const std::optional<Matrix<double>>& targets) const;

 private:
  Scatter(const table::Dataset& dataset, const Moments& moments);

  size_t classes_;
  std::vector<std::string> features_;
  std::vector<Term> terms_;
  ProjectionPlane plane_;
  std::vector<uint32_t> rows_;
  std::vector<uint32_t> labels_;
  Matrix<double> standard_;  // The sample by terms.
};

}  // namespace credence::select
