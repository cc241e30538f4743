#include "core/learn/immune/cell_model.h"

#include <cmath>
#include <numeric>

#include "core/base/json.h"
#include "core/learn/save/stored.h"
#include "core/numeric/neighbours.h"

namespace credence::learn {

void ShareOut(std::span<const double> support, bool hard, std::span<float> shares) {
  if (hard) {
    shares[std::ranges::max_element(support) - support.begin()] = 1;
    return;
  }
  const double total = std::accumulate(support.begin(), support.end(), 0.0);
  for (size_t label = 0; label < support.size(); ++label) {
    shares[label] = static_cast<float>(support[label] / total);
  }
}

Matrix<float> CellModel::Score(const Matrix<float>& features, const Context& context) const {
  Matrix<float> shares(features.Rows(), classes_);
  const size_t run = numeric::QueriesPerRun(cells_.features.Values().size());
  ParallelFor(context, features.Rows(), run, [&](size_t begin, size_t end) {
    Matrix<double> support(end - begin, classes_);
    Support({&features(begin, 0), (end - begin) * features.Columns()}, support);
    for (size_t row = begin; row < end; ++row) {
      ShareOut(support.Row(row - begin), hard_, shares.Row(row));
    }
  });
  return shares;
}

Json CellModel::SaveCells() const {
  return {{"cells", SaveArray(cells_.features.Values())},
          {"labels", SaveArray(cells_.labels)},
          {"hard", hard_}};
}

bool IsHard(const Settings& settings) { return settings.Text("votes") == "hard"; }

Cells LoadCells(const Json& saved, const FeatureLayout& layout, uint32_t classes) {
  constexpr float kLargest = 2e15F;  // Above any feature, and too small to overflow a distance.
  Cells cells = {LoadMatrix<float>(saved.at("cells"), layout.Columns()), {}};
  cells.labels = LoadIndices(saved.at("labels"), classes, cells.features.Rows());
  RequireIntact(!cells.labels.empty(), "it has no memory cells");
  RequireIntact(std::ranges::all_of(cells.features.Values(),
                                    [](float value) { return std::abs(value) <= kLargest; }),
                "a memory cell is out of range");
  return cells;
}

}  // namespace credence::learn
