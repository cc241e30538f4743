#include "core/learn/immune/survey.h"

#include <algorithm>
#include <cmath>
#include <numeric>

#include "core/base/indices.h"
#include "core/learn/immune/common.h"
#include "core/numeric/neighbours.h"

namespace credence::learn {

Survey::Survey(const Cells& cells, const Examples& examples, const Context& context)
    : examples_(examples),
      found_{{{0, examples.layout.Columns()}, {}}, {}, {}},
      territory_of_(examples.labels.size()),
      class_rows_(CountClasses(examples.labels, examples.classes)),
      by_group_(examples.labels.size()) {
  const FeatureLayout& layout = examples.layout;
  const double levels = std::accumulate(layout.levels.begin(), layout.levels.end(), 0.0);
  context.RequireMemory(static_cast<double>(cells.labels.size()) *
                            (32.0 * static_cast<double>(layout.Columns()) + 4 * levels),
                        "The cells' territories", "Lower max-rows.");
  const auto rows = GroupByClass(examples.labels, examples.classes);
  const auto kin = GroupByClass(cells.labels, examples.classes);
  for (uint32_t label = 0; label < examples.classes; ++label) {
    firsts_.push_back(censuses_.size());
    if (rows[label].empty()) continue;
    Settle(TakeRows(cells.features, kin[label]), rows[label],
           context.Part(static_cast<double>(rows[label].size()) / by_group_.size()));
    found_.centres.labels.resize(censuses_.size(), label);
  }
  std::vector<float> centre(layout.Columns());
  for (const Census& census : censuses_) {
    found_.sizes.push_back(census.Size());
    found_.spreads.push_back(census.Centre(centre));
    found_.centres.features.AppendRow(centre);
  }
  for (const auto& members : GroupByClass(found_.centres.labels, examples.classes)) {
    indexes_.emplace_back(found_, members, layout.numeric);
  }
  std::iota(by_group_.begin(), by_group_.end(), 0);
  if (examples.groups.empty()) return;
  std::ranges::stable_sort(
      by_group_, {}, [&](uint32_t row) { return std::pair(GroupOf(row), territory_of_[row]); });
}

void Survey::Settle(const Matrix<float>& cells, std::span<const uint32_t> rows,
                    const Context& context) {
  constexpr uint32_t kNone = UINT32_MAX;
  const std::vector<uint32_t> nearest =
      cells.Rows() == 1 ? std::vector<uint32_t>(rows.size())
                        : numeric::NeighbourIndex(cells, examples_.layout.numeric)
                              .Nearest(TakeRows(examples_.features, rows), context);
  std::vector<uint32_t> of_cell(cells.Rows(), kNone);
  for (size_t place = 0; place < rows.size(); ++place) {
    context.Poll();
    uint32_t& territory = of_cell[nearest[place]];
    if (territory == kNone) {
      territory = censuses_.size();
      censuses_.emplace_back(examples_.layout);
    }
    censuses_[territory].Add(examples_.features.Row(rows[place]));
    territory_of_[rows[place]] = territory;
  }
}

bool Survey::CanHoldOutAll() const {
  std::vector<uint32_t> last_rows(examples_.classes);
  for (uint32_t row = 0; row < by_group_.size(); ++row) last_rows[examples_.labels[row]] = row;
  std::vector<bool> divided(examples_.classes);
  for (uint32_t row = 0; row < by_group_.size(); ++row) {
    const uint32_t label = examples_.labels[row];
    if (GroupOf(row) != GroupOf(last_rows[label])) divided[label] = true;
  }
  return std::ranges::count(divided, false) == std::ranges::count(class_rows_, 0);
}

std::vector<Survey::Remnant> Survey::Without(uint32_t group) const {
  const auto rows =
      std::ranges::equal_range(by_group_, group, {}, [&](uint32_t row) { return GroupOf(row); });
  std::vector<Remnant> remnants;
  for (auto row = rows.begin(); row != rows.end();) {
    Remnant& remnant = remnants.emplace_back();
    remnant.territory = territory_of_[*row];
    Census census = censuses_[remnant.territory];
    for (; row != rows.end() && territory_of_[*row] == remnant.territory; ++row) {
      census.Remove(examples_.features.Row(*row));
    }
    remnant.size = census.Size();
    if (remnant.size == 0) continue;
    remnant.centre.resize(examples_.layout.Columns());
    remnant.spread = census.Centre(remnant.centre);
  }
  return remnants;
}

void Survey::Substitute(std::span<const Remnant> remnants, uint32_t label,
                        std::span<const float> row, std::span<float> distances,
                        std::span<float> sizes) const {
  const auto own = std::ranges::equal_range(
      remnants, label, {}, [&](const Remnant& it) { return found_.centres.labels[it.territory]; });
  uint32_t gone = 0;
  for (const Remnant& remnant : own) gone += found_.sizes[remnant.territory] - remnant.size;
  if (gone == class_rows_[label]) return;
  for (const Remnant& remnant : own) {
    const size_t place = remnant.territory - firsts_[label];
    sizes[place] = static_cast<float>(remnant.size);
    distances[place] = remnant.size == 0
                           ? TerritoryIndex::kNowhere
                           : std::sqrt(numeric::SquaredDistance<float>(row, remnant.centre,
                                                                       examples_.layout.numeric) +
                                       remnant.spread);
  }
}

void Survey::HoldOut(std::span<const uint32_t> rows, std::span<const uint32_t> focuses,
                     const Taker& take, const Context& context) const {
  // A group's rows come together, so that they share its remnants.
  std::vector<uint32_t> order = Sequence(rows.size());
  std::ranges::stable_sort(order, {}, [&](uint32_t place) { return GroupOf(rows[place]); });
  const size_t grain = numeric::QueriesPerRun(found_.centres.features.Values().size());
  ParallelFor(context, rows.size(), grain, [&](size_t begin, size_t end) {
    Matrix<float> queries(0, examples_.layout.Columns());
    std::vector<std::vector<Remnant>> remnants;
    std::vector<size_t> remnants_of;
    for (size_t at = begin; at < end; ++at) {
      const uint32_t group = GroupOf(rows[order[at]]);
      if (at == begin || group != GroupOf(rows[order[at - 1]])) remnants.push_back(Without(group));
      remnants_of.push_back(remnants.size() - 1);
      queries.AppendRow(examples_.features.Row(rows[order[at]]));
    }
    std::vector<float> sizes;
    for (uint32_t label = 0; label < examples_.classes; ++label) {
      const TerritoryIndex& index = indexes_[label];
      index.Measure(queries.Values(), [&](size_t query, std::span<float> distances) {
        sizes.assign(index.Sizes().begin(), index.Sizes().end());
        Substitute(remnants[remnants_of[query]], label, queries.Row(query), distances, sizes);
        for (size_t focus = 0; focus < focuses.size(); ++focus) {
          take(order[begin + query], focus, label, FocusedMean(distances, sizes, focuses[focus]));
        }
      });
    }
  });
}

}  // namespace credence::learn
