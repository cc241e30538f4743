#include "core/select/formal_context.h"

#include <algorithm>
#include <bit>
#include <utility>

#include "core/base/format.h"
#include "core/base/indices.h"
#include "core/numeric/quantile.h"
#include "core/select/balance.h"
#include "core/select/moments.h"
#include "core/table/cells.h"

namespace credence::select {
namespace {

constexpr size_t kMaxRows = 20'000;

template <typename Test>
RowSet RowsWhere(const FormalContext& context, Test test) {
  RowSet set(context.class_starts.back());
  for (size_t label = 0; label < context.members.size(); ++label) {
    const std::vector<uint32_t>& members = context.members[label];
    for (size_t at = 0; at < members.size(); ++at) {
      set[context.class_starts[label] + at / 64] |= uint64_t{test(members[at])} << (at % 64);
    }
  }
  return set;
}

// The shortest number that divides the sorted values as `cut` does, so that a rule reads well and
// is still exact.
double Simplify(double cut, const std::vector<double>& sorted) {
  const auto above = std::ranges::upper_bound(sorted, cut);
  if (above == sorted.begin() || above == sorted.end()) return cut;
  for (int digits = 1; digits < 17; ++digits) {
    for (const double near : {*(above - 1), cut}) {
      const double rounded = table::ParseNumber(Format("{:.{}g}", near, digits)).value_or(cut);
      if (rounded >= *(above - 1) && rounded < *above) return rounded;
    }
  }
  return *(above - 1);
}

std::vector<double> Cuts(const table::Column& column, std::span<const uint32_t> rows, int bins) {
  std::vector<double> values;
  const size_t stride = rows.size() / (5 * kMaxRows) + 1;
  for (size_t at = 0; at < rows.size(); at += stride) {
    if (!column.IsMissing(rows[at])) values.push_back(column.numbers[rows[at]]);
  }
  if (values.empty()) return {};
  std::vector<double> sorted = Gather(values, numeric::SortedOrder(values));
  // A cut at the largest value divides nothing, so it moves to the one below.
  const auto largest = std::ranges::lower_bound(sorted, sorted.back());
  if (largest == sorted.begin()) return {};
  std::vector<double> cuts;
  for (int bin = 1; bin < bins; ++bin) {
    const double quantile = numeric::Quantile(sorted, static_cast<double>(bin) / bins);
    cuts.push_back(Simplify(quantile < *largest ? quantile : *(largest - 1), sorted));
  }
  return cuts;
}

}  // namespace

size_t CountRows(std::span<const uint64_t> set) {
  size_t count = 0;
  for (const uint64_t word : set) count += std::popcount(word);
  return count;
}

bool IsSubset(const RowSet& set, const RowSet& other) {
  for (size_t at = 0; at < set.size(); ++at) {
    if ((set[at] & ~other[at]) != 0) return false;
  }
  return true;
}

size_t Intersect(const RowSet& set, const RowSet& other, RowSet& common) {
  common.resize(set.size());
  for (size_t at = 0; at < set.size(); ++at) common[at] = set[at] & other[at];
  return CountRows(common);
}

RowSet FormalContext::Extent(std::span<const uint32_t> intent) const {
  RowSet extent = all;
  for (const uint32_t property : intent) Intersect(extent, properties[property].rows, extent);
  return extent;
}

FormalContext ScaleFeatures(const table::Dataset& dataset, std::span<const uint32_t> rows,
                            std::span<const uint32_t> features, int bins) {
  FormalContext context;
  context.members = SampleByClass(dataset, rows, kMaxRows, Random(0));
  context.class_starts = {0};
  for (const auto& members : context.members) {
    context.class_starts.push_back(context.class_starts.back() + (members.size() + 63) / 64);
  }
  context.all = RowsWhere(context, [](uint32_t /*row*/) { return true; });

  for (const uint32_t feature : features) {
    const table::Column& column = dataset.features[feature];
    const auto add = [&](std::string text, auto test) {
      RowSet set = RowsWhere(context, test);
      if (set == context.all || CountRows(set) == 0 ||
          std::ranges::contains(context.properties, set, &Property::rows)) {
        return;
      }
      context.properties.push_back({feature, std::move(text), std::move(set)});
    };
    if (column.kind == table::ColumnKind::kText) {
      for (const uint32_t level : CommonLevels(column, rows)) {
        add(Format("{} = {}", column.name, column.levels[level]),
            [&](uint32_t row) { return column.codes[row] == level; });
      }
      continue;
    }
    for (const double cut : Cuts(column, rows, bins)) {
      const std::string spelled = table::NumberColumn("", {cut}).Spell(0);
      add(Format("{} ≤ {}", column.name, spelled),
          [&](uint32_t row) { return column.numbers[row] <= cut; });
      add(Format("{} > {}", column.name, spelled),
          [&](uint32_t row) { return column.numbers[row] > cut; });
    }
  }
  return context;
}

ClassProfile ProfileOf(const FormalContext& formal, const RowSet& set) {
  ClassProfile profile;
  double total = 0;
  for (size_t label = 0; label < formal.members.size(); ++label) {
    const size_t rows = profile.rows.emplace_back(CountRows(formal.OfClass(set, label)));
    total += profile.shares.emplace_back(static_cast<double>(rows) /
                                         std::max<double>(1, formal.members[label].size()));
  }
  for (const double share : profile.shares) profile.mix.push_back(total > 0 ? share / total : 0);
  return profile;
}

table::Table ContextTable(const table::Dataset& dataset, const FormalContext& formal) {
  table::Table table;
  const auto add = [&](table::Column column) {
    while (table.Find(column.name)) column.name += '_';
    table.Add(std::move(column));
  };
  const auto collect = [&]<typename Cell>(Cell cell) {
    std::vector<std::invoke_result_t<Cell, uint32_t, size_t>> cells;
    for (uint32_t label = 0; label < formal.members.size(); ++label) {
      for (size_t at = 0; at < formal.members[label].size(); ++at) cells.push_back(cell(label, at));
    }
    return cells;
  };
  Dictionary classes;
  for (const std::string& name : dataset.classes) classes.Add(name);
  add(table::NumberColumn(
      "row", collect([&](uint32_t label, size_t at) { return formal.members[label][at] + 1.0; })));
  add(table::TextColumn(dataset.target,
                        collect([](uint32_t label, size_t /*at*/) { return label; }),
                        std::move(classes)));
  for (const Property& property : formal.properties) {
    add(table::NumberColumn(property.text, collect([&](uint32_t label, size_t at) {
                              return formal.Contains(property.rows, label, at) ? 1.0 : 0.0;
                            })));
  }
  return table;
}

}  // namespace credence::select
