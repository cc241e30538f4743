#include "core/select/scatter.h"

#include <algorithm>
#include <functional>
#include <limits>

#include "core/base/error.h"
#include "core/select/balance.h"
#include "core/select/select.h"

namespace credence::select {
namespace {

constexpr size_t kSample = 1500;

Moments RequireTerms(Moments moments) {
  if (moments.terms.empty()) throw BadInput("No feature varies among the labelled rows.");
  return moments;
}

double Separation(const Scatter::Picture& picture, const std::vector<uint32_t>& labels) {
  const size_t classes = picture.centroids.Rows();
  std::vector<double> own(classes);
  std::vector<double> all(classes);
  for (size_t at = 0; at < labels.size(); ++at) {
    std::pair<double, size_t> nearest = {std::numeric_limits<double>::infinity(), 0};
    for (size_t label = 0; label < classes; ++label) {
      const double x = picture.points(at, 0) - picture.centroids(label, 0);
      const double y = picture.points(at, 1) - picture.centroids(label, 1);
      nearest = std::min(nearest, {x * x + y * y, label});
    }
    own[labels[at]] += nearest.second == labels[at] ? 1 : 0;
    ++all[labels[at]];
  }
  double sum = 0;
  for (size_t label = 0; label < classes; ++label) sum += own[label] / all[label];
  return sum / static_cast<double>(classes);
}

}  // namespace

Scatter::Scatter(const table::Dataset& dataset, const Context& context)
    : Scatter(dataset, RequireTerms(ComputeMoments(dataset, dataset.labelled, context))) {}

Scatter::Scatter(const table::Dataset& dataset, const Moments& moments)
    : classes_(dataset.classes.size()),
      terms_(moments.terms),
      plane_(moments, SelectOptions().ridge) {
  for (size_t feature = 0; feature < dataset.features.Columns(); ++feature) {
    features_.push_back(dataset.features[feature].name);
  }
  for (const auto& members : SampleByClass(dataset, dataset.labelled, kSample, Random(0))) {
    rows_.append_range(members);
  }
  standard_ = Matrix<double>(rows_.size(), terms_.size());
  for (size_t at = 0; at < rows_.size(); ++at) {
    labels_.push_back(dataset.labels[rows_[at]]);
    std::ranges::transform(terms_, standard_.Row(at).begin(), [&](const Term& term) {
      return term.Standard(dataset.features[term.feature], rows_[at]);
    });
  }
}

Scatter::Picture Scatter::Draw(const std::optional<Matrix<double>>& targets) const {
  const ProjectionPlane::View view = targets ? plane_.Towards(*targets) : plane_.Start();
  Picture picture = {.points = {rows_.size(), 2}, .centroids = view.centroids, .weights = {}};
  for (size_t at = 0; at < rows_.size(); ++at) {
    for (size_t axis = 0; axis < 2; ++axis) {
      double sum = view.origin[axis];
      for (size_t term = 0; term < terms_.size(); ++term) {
        sum += standard_(at, term) * view.weights(term, axis);
      }
      picture.points(at, axis) = static_cast<float>(sum);
    }
  }
  const std::vector<double> scores = ScoreFeatures(terms_, view.weights, features_.size());
  for (size_t feature = 0; feature < scores.size(); ++feature) {
    if (scores[feature] > 0) picture.weights.emplace_back(features_[feature], scores[feature]);
  }
  std::ranges::stable_sort(picture.weights, std::greater(),
                           &std::pair<std::string, double>::second);
  picture.separation = Separation(picture, labels_);
  return picture;
}

}  // namespace credence::select
