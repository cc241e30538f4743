// Features as standardised terms, and the sums over rows from which every projection follows.
#pragma once

#include <cmath>
#include <cstdint>
#include <span>
#include <vector>

#include "core/base/context.h"
#include "core/base/matrix.h"
#include "core/table/dataset.h"

namespace credence::select {

// A numeric feature, or one level of a nominal one as 0 or 1.
struct Term {
  uint32_t feature = 0;
  uint32_t level = 0;

  // Values are first brought to [0, 1], so that no square overflows.
  double low = 0;
  double half_range = 0.5;
  double mean = 0;
  double deviation = 0;

  // NaN where a number is missing.
  [[nodiscard]] double Unit(const table::Column& column, uint32_t row) const {
    if (column.kind == table::ColumnKind::kText) return column.codes[row] == level ? 1 : 0;
    return (column.numbers[row] / 2 - low / 2) / half_range;
  }

  // A missing number counts as the mean.
  [[nodiscard]] double Standard(const table::Column& column, uint32_t row) const {
    const double unit = Unit(column, row);
    return std::isnan(unit) ? 0 : (unit - mean) / deviation;
  }
};

struct Moments {
  std::vector<Term> terms;     // None is constant.
  Matrix<double> correlation;  // Terms by terms: Z'Z / n.
  Matrix<double> centroids;    // Classes by terms.
  std::vector<double> shares;  // Of each class; 0 for one with no rows here.
};

// The commonest levels of a nominal column among these rows, commonest first.
std::vector<uint32_t> CommonLevels(const table::Column& column, std::span<const uint32_t> rows);

// Of more than 1,000 terms, keeps those whose class means differ most. O(rows x terms^2).
Moments ComputeMoments(const table::Dataset& dataset, std::span<const uint32_t> rows,
                       const Context& context);

}  // namespace credence::select
