#include "core/jobs/select/plane.h"

namespace credence::jobs {

ProjectionPlane GetProjectionPlane(const TableHandle& table, const table::RoleOptions& options,
                                   const Context& context) {
  const table::Dataset dataset = MakeDataset(*table, options, context.Part(0.3));
  const PlaneHandle plane = Hold(select::Scatter(dataset, context));
  return {plane, dataset.classes, plane->Rows(), plane->Labels()};
}

Projection Project(const PlaneHandle& plane,
                   const std::optional<std::vector<PlanePoint>>& targets) {
  std::optional<Matrix<double>> places;
  if (targets) {
    if (targets->size() != plane->Classes())
      throw BadOption("targets must hold one point for each class.");
    places.emplace(0, 2);
    for (const PlanePoint& point : *targets) places->AppendRow(point);
  }
  const select::Scatter::Picture picture = plane->Draw(places);
  Projection reply = {{std::from_range, picture.points.Values()}, {}, {}, picture.separation};
  for (size_t label = 0; label < plane->Classes(); ++label) {
    reply.centroids.push_back({picture.centroids(label, 0), picture.centroids(label, 1)});
  }
  for (const auto& [feature, weight] : picture.weights) reply.weights.push_back({feature, weight});
  return reply;
}

}  // namespace credence::jobs
