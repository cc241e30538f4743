#include "core/learn/immune/models.h"

#include <algorithm>
#include <cmath>

#include "core/base/json.h"
#include "core/learn/immune/cell_model.h"
#include "core/learn/immune/common.h"
#include "core/learn/immune/territory_model.h"
#include "core/learn/save/stored.h"
#include "core/numeric/distance_sums.h"
#include "core/numeric/neighbours.h"

namespace credence::learn {
namespace {

// An Index for the cells of each class.
template <typename Index>
std::vector<Index> IndexClasses(const Cells& cells, size_t numeric, uint32_t classes) {
  std::vector<Index> indexes;
  for (const auto& members : GroupByClass(cells.labels, classes)) {
    indexes.emplace_back(TakeRows(cells.features, members), numeric);
  }
  return indexes;
}

class NeighbourModel final : public CellModel {
 public:
  NeighbourModel(Cells cells, size_t numeric, uint32_t classes, bool hard, size_t neighbours)
      : CellModel(std::move(cells), classes, hard),
        neighbours_(std::min(neighbours, Kept().labels.size())) {
    if (hard) {
      indexes_.emplace_back(Kept().features, numeric);
    } else {
      indexes_ = IndexClasses<numeric::NeighbourIndex>(Kept(), numeric, classes);
    }
  }

  [[nodiscard]] Json Save() const override {
    Json saved = SaveCells();
    saved["neighbours"] = neighbours_;
    return saved;
  }

  [[nodiscard]] bool HoldsTrainingRows() const override { return true; }

 private:
  void Support(std::span<const float> queries, Matrix<double>& support) const override {
    if (Hard()) return CountVotes(queries, support);
    for (size_t label = 0; label < indexes_.size(); ++label) {
      const numeric::NeighbourIndex& index = indexes_[label];
      if (index.Rows() == 0) continue;
      const double share = static_cast<double>(index.Rows()) / Kept().labels.size();
      const size_t k = std::max<size_t>(1, Round(share * neighbours_));
      const Matrix<numeric::Neighbour> found = index.Find(queries, k);
      for (size_t q = 0; q < found.Rows(); ++q) {
        double sum = 0;
        for (const numeric::Neighbour& cell : found.Row(q)) sum += std::sqrt(cell.squared_distance);
        support(q, label) = Avidity(sum / k);
      }
    }
  }

  void CountVotes(std::span<const float> queries, Matrix<double>& votes) const {
    const Matrix<numeric::Neighbour> found = indexes_.front().Find(queries, neighbours_);
    for (size_t q = 0; q < found.Rows(); ++q) {
      for (const numeric::Neighbour& cell : found.Row(q)) votes(q, Kept().labels[cell.row]) += 1;
    }
  }

  size_t neighbours_;
  std::vector<numeric::NeighbourIndex>
      indexes_;  // One of all cells for hard votes, or else one a class.
};

class AvidityModel final : public CellModel {
 public:
  AvidityModel(Cells cells, size_t numeric, bool hard, std::vector<float> sizes, bool holds_rows)
      : CellModel(std::move(cells), static_cast<uint32_t>(sizes.size()), hard),
        sizes_(std::move(sizes)),
        holds_rows_(holds_rows),
        groups_(IndexClasses<numeric::DistanceSums>(Kept(), numeric, sizes_.size())) {}

  [[nodiscard]] Json Save() const override {
    Json saved = SaveCells();
    saved["sizes"] = SaveArray(sizes_);
    saved["holdsRows"] = holds_rows_;
    return saved;
  }

  [[nodiscard]] bool HoldsTrainingRows() const override { return holds_rows_; }

 private:
  void Support(std::span<const float> queries, Matrix<double>& support) const override {
    for (size_t label = 0; label < groups_.size(); ++label) {
      const size_t cells = groups_[label].Rows();
      if (cells == 0) continue;
      const std::vector<double> sums = groups_[label].Sum(queries, 0, cells);
      for (size_t q = 0; q < sums.size(); ++q) {
        support(q, label) = sizes_[label] * Avidity(sums[q] / cells);
      }
    }
  }

  std::vector<float> sizes_;
  bool holds_rows_;
  std::vector<numeric::DistanceSums> groups_;
};

std::unique_ptr<const Model> LoadNeighbourModel(const Json& saved, const FeatureLayout& layout,
                                                uint32_t classes) {
  Cells cells = LoadCells(saved, layout, classes);
  const auto neighbours = saved.at("neighbours").get<double>();
  RequireIntact(neighbours >= 1 && neighbours <= NeighboursParameter(1).max,
                "its number of neighbours is out of range");
  return std::make_unique<NeighbourModel>(std::move(cells), layout.numeric, classes,
                                          saved.at("hard").get<bool>(),
                                          static_cast<size_t>(neighbours));
}

std::unique_ptr<const Model> LoadAvidityModel(const Json& saved, const FeatureLayout& layout,
                                              uint32_t classes) {
  std::vector<float> sizes = LoadArray<float>(saved.at("sizes"), classes);
  RequireIntact(std::ranges::min(sizes) >= 1, "a class has no size");
  return std::make_unique<AvidityModel>(LoadCells(saved, layout, classes), layout.numeric,
                                        saved.at("hard").get<bool>(), std::move(sizes),
                                        saved.at("holdsRows").get<bool>());
}

}  // namespace

std::unique_ptr<const Model> MakeNeighbourModel(Cells cells, const Examples& examples,
                                                const Settings& settings) {
  return std::make_unique<NeighbourModel>(std::move(cells), examples.layout.numeric,
                                          examples.classes, IsHard(settings),
                                          settings.Integer("neighbours"));
}

std::unique_ptr<const Model> MakeAvidityModel(Cells cells, const Examples& examples,
                                              const Settings& settings) {
  return std::make_unique<AvidityModel>(std::move(cells), examples.layout.numeric, IsHard(settings),
                                        std::vector<float>(examples.classes, 1), true);
}

std::unique_ptr<const Model> MakeCentroidModel(Cells cells, const Examples& examples,
                                               const Settings& settings) {
  const auto groups = GroupByClass(examples.labels, examples.classes);
  std::vector<float> sizes(examples.classes, 1);
  bool holds_rows = false;
  for (size_t cell = 0; cell < cells.labels.size(); ++cell) {
    const std::vector<uint32_t>& members = groups[cells.labels[cell]];
    sizes[cells.labels[cell]] = static_cast<float>(members.size());
    holds_rows = holds_rows ||
                 std::ranges::equal(cells.features.Row(cell), examples.features.Row(members[0]));
  }
  return std::make_unique<AvidityModel>(std::move(cells), examples.layout.numeric, IsHard(settings),
                                        std::move(sizes), holds_rows);
}

std::unique_ptr<const Model> LoadImmuneModel(const Json& saved, const FeatureLayout& layout,
                                             uint32_t classes) {
  if (saved.contains("focus")) return LoadTerritoryModel(saved, layout, classes);
  if (saved.contains("neighbours")) return LoadNeighbourModel(saved, layout, classes);
  return LoadAvidityModel(saved, layout, classes);
}

}  // namespace credence::learn
