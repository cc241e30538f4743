#include "core/learn/apply/cell_map.h"

#include <algorithm>
#include <cmath>
#include <numeric>

#include "core/base/indices.h"

namespace credence::learn {
namespace {

constexpr size_t kMostPoints = 3000;

using Vector = std::vector<double>;

// Rows as points whose distances are the learners': a category is an axis of its own.
class Space {
 public:
  explicit Space(const FeatureLayout& layout) : numeric_(layout.numeric), size_(layout.numeric) {
    for (const uint32_t levels : layout.levels) {
      starts_.push_back(size_);
      size_ += levels + 1;
    }
  }

  [[nodiscard]] size_t size() const { return size_; }

  [[nodiscard]] double Dot(std::span<const float> row, const Vector& axis) const {
    double sum = 0;
    Visit(row, [&](size_t index, double value) { sum += value * axis[index]; });
    return sum;
  }

  void AddTo(Vector& sum, std::span<const float> row, double weight) const {
    Visit(row, [&](size_t index, double value) { sum[index] += weight * value; });
  }

 private:
  template <typename Visitor>
  void Visit(std::span<const float> row, const Visitor& visit) const {
    for (size_t column = 0; column < numeric_; ++column) visit(column, row[column]);
    for (size_t column = 0; column < starts_.size(); ++column) {
      const size_t end = column + 1 < starts_.size() ? starts_[column + 1] : size_;
      const double last = static_cast<double>(end - starts_[column] - 1);
      const double level = std::clamp<double>(row[numeric_ + column], 0, last);
      visit(starts_[column] + static_cast<size_t>(level), std::sqrt(0.5));
    }
  }

  size_t numeric_;
  size_t size_;
  std::vector<size_t> starts_;
};

Vector Project(const Space& space, const Matrix<float>& rows, const Vector& axis) {
  Vector places(rows.Rows());
  for (size_t row = 0; row < places.size(); ++row) places[row] = space.Dot(rows.Row(row), axis);
  return places;
}

double Mean(const Vector& values) {
  return std::accumulate(values.begin(), values.end(), 0.0) / static_cast<double>(values.size());
}

// The direction of greatest variance at right angles to `other`, by power iteration. It is zero
// where no variance is left.
Vector LeadingAxis(const Space& space, const Matrix<float>& rows, const Vector& other,
                   Random random, const Context& context) {
  constexpr int kSteps = 30;
  Vector axis(space.size());
  for (double& value : axis) value = random.Normal();
  for (int step = 0; step < kSteps; ++step) {
    const Vector places = Project(space, rows, axis);
    const double mean = Mean(places);
    std::ranges::fill(axis, 0);
    for (size_t row = 0; row < places.size(); ++row) {
      space.AddTo(axis, rows.Row(row), places[row] - mean);
    }
    const double along = std::inner_product(axis.begin(), axis.end(), other.begin(), 0.0);
    for (size_t index = 0; index < axis.size(); ++index) axis[index] -= along * other[index];
    const double length =
        std::sqrt(std::inner_product(axis.begin(), axis.end(), axis.begin(), 0.0));
    for (double& value : axis) value = length > 1e-9 * std::abs(along) ? value / length : 0;
    context.Report((step + 1.0) / kSteps);
  }
  return axis;
}

// At most an even share of kMostPoints for each class, and then any rows up to that number.
std::vector<uint32_t> Sample(std::span<const uint32_t> labels, size_t classes) {
  std::vector<uint32_t> order = Sequence(labels.size());
  Random(1).Shuffle(order);
  std::vector<size_t> taken(classes + 1);
  std::vector<uint32_t> sample;
  std::vector<uint32_t> spare;
  for (const uint32_t row : order) {
    const bool due = taken[std::min<size_t>(labels[row], classes)]++ < kMostPoints / taken.size();
    (due ? sample : spare).push_back(row);
  }
  sample.append_range(spare);
  sample.resize(std::min(sample.size(), kMostPoints));
  std::ranges::sort(sample);
  return sample;
}

}  // namespace

CellMap MapCells(const Pipeline& pipeline, const table::Table& table,
                 std::span<const uint32_t> labels, const Context& context) {
  const std::vector<uint32_t> rows = Sample(labels, pipeline.classes.size());
  const Cells cells = pipeline.model->MemoryCells();
  Matrix<float> features = pipeline.Prepare(table, rows, context.Part(0.1));
  if (cells.scaler != nullptr) cells.scaler->Apply(features, context.Part(0));
  const Space space(pipeline.encoder.Layout());
  const Vector first =
      LeadingAxis(space, features, Vector(space.size()), Random(1), context.Part(0.45));
  const Vector second = LeadingAxis(space, features, first, Random(2), context.Part(0.45));

  const auto along = [&](const Matrix<float>& points, const Vector& axis) {
    const double centre = Mean(Project(space, features, axis));
    std::vector<float> places;
    for (const double place : Project(space, points, axis)) {
      places.push_back(static_cast<float>(place - centre));
    }
    return places;
  };
  const std::vector<uint32_t> shown = Sample(cells.labels, pipeline.known.size());
  const Matrix<float> points = TakeRows(cells.features, shown);
  return {{along(features, first), along(features, second), Gather(labels, rows)},
          {along(points, first), along(points, second),
           Gather(pipeline.known, Gather(cells.labels, shown))}};
}

}  // namespace credence::learn
