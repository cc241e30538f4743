// A view of the rows in which the classes can be moved.
#pragma once

#include "core/jobs/tables/views.h"
#include "core/select/scatter.h"
#include "core/table/roles.h"

namespace credence::jobs {

using PlaneHandle = Handle<const select::Scatter>;

using PlanePoint = std::array<double, 2>;

struct ProjectionPlane {
  PlaneHandle handle;
  std::vector<std::string> classes;
  Packed<uint32_t> rows;  // The rows that are drawn, from 0, class by class: about 1,500 at most.
  Packed<uint32_t> labels;
};

struct Projection {
  struct Weight {
    std::string feature;
    double weight;
  };
  Packed<float> points;  // x and y for each of the plane's rows. At the start both have variance 1.
  std::vector<PlanePoint> centroids;
  std::vector<Weight> weights;  // Heaviest first.
  // The mean over classes of the share of their points that lie nearest their own centroid.
  double separation;
};

// Does all the work that depends on the number of rows, so that `project` is quick.
Job<ProjectionPlane> GetProjectionPlane(const TableHandle& table, const table::RoleOptions& options,
                                        const Context& context);

// The linear view that parts the classes best or, with `targets`, puts their centroids there.
Job<Projection> Project(const PlaneHandle& plane,
                        const std::optional<std::vector<PlanePoint>>& targets);

}  // namespace credence::jobs
