#include "core/learn/prepare/scaler.h"

#include <algorithm>
#include <array>
#include <cmath>

#include "core/base/error.h"
#include "core/base/json.h"
#include "core/base/random.h"
#include "core/learn/save/stored.h"
#include "core/numeric/quantile.h"

namespace credence::learn {
namespace {

constexpr size_t kKnots = 64;
constexpr size_t kSampleRows = 1024;
constexpr size_t kRun = 128;
constexpr float kLargest = 1e15F;  // So that squared distances stay finite.
constexpr std::array<std::string_view, 4> kKindNames = {"none", "unit-rows", "linear", "ranks"};

struct Ranges {
  std::vector<float> low;
  std::vector<float> high;
};

[[gnu::noinline]] void Widen(std::span<const float> row, Ranges& ranges) {
  float* const low = ranges.low.data();
  float* const high = ranges.high.data();
  for (size_t column = 0; column < row.size(); ++column) {
    low[column] = std::min(low[column], row[column]);
    high[column] = std::max(high[column], row[column]);
  }
}

Ranges RangesOf(const Matrix<float>& training, size_t numeric) {
  const std::span<const float> first = training.Row(0).first(numeric);
  Ranges ranges = {{first.begin(), first.end()}, {first.begin(), first.end()}};
  for (size_t row = 1; row < training.Rows(); ++row)
    Widen(training.Row(row).first(numeric), ranges);
  return ranges;
}

float Reciprocal(double width) { return width > 1e-30 ? static_cast<float>(1 / width) : 0; }

Matrix<float> FitMinMax(const Matrix<float>& training, size_t numeric) {
  const Ranges ranges = RangesOf(training, numeric);
  Matrix<float> lines(numeric, 2);
  for (size_t column = 0; column < numeric; ++column) {
    lines(column, 0) = ranges.low[column];
    lines(column, 1) = Reciprocal(ranges.high[column] - ranges.low[column]);
  }
  return lines;
}

Matrix<float> FitStandard(const Matrix<float>& training, size_t numeric) {
  // Sums are taken about the first row, so that a constant column has no deviation at all.
  std::vector<double> sums(numeric);
  std::vector<double> squares(numeric);
  for (size_t row = 0; row < training.Rows(); ++row) {
    for (size_t column = 0; column < numeric; ++column) {
      const double step = static_cast<double>(training(row, column)) - training(0, column);
      sums[column] += step;
      squares[column] += step * step;
    }
  }
  const auto rows = static_cast<double>(training.Rows());
  Matrix<float> lines(numeric, 2);
  for (size_t column = 0; column < numeric; ++column) {
    const double mean = sums[column] / rows;
    lines(column, 0) = static_cast<float>(training(0, column) + mean);
    lines(column, 1) = Reciprocal(std::sqrt(std::max(0.0, squares[column] / rows - mean * mean)));
  }
  return lines;
}

// One row at random from each of kSampleRows stretches, so that no period in the table matters.
std::vector<size_t> SampleRows(size_t rows) {
  const uint64_t count = std::min(rows, kSampleRows);
  Random random(rows);
  std::vector<size_t> sample;
  for (uint64_t index = 0; index < count; ++index) {
    const uint64_t begin = index * rows / count;
    sample.push_back(static_cast<size_t>(begin + random.Below((index + 1) * rows / count - begin)));
  }
  return sample;
}

// Knots at even ranks of `values`, which include the column's least and greatest. A repeated value
// gets its middle rank, but the ends get 0 and 1.
void PlaceKnots(std::span<const double> values, std::span<float> knots, std::span<float> ranks) {
  const std::vector<uint32_t> order = numeric::SortedOrder(values);
  const size_t last = order.size() - 1;
  const auto at = [&](size_t place) { return values[order[place]]; };
  size_t count = 0;
  size_t next = 0;  // The first place beyond the knots so far.
  bool after_tie = false;
  while (next <= last && count < kKnots) {
    // The knot after a long tie follows it at once: the rank jumps there.
    const size_t due = (next * (kKnots - 1) + last - 1) / last * last / (kKnots - 1);
    const size_t place = count + 1 == kKnots ? last : after_tie ? next : std::max(next, due);
    size_t begin = place;
    while (begin > next && at(begin - 1) == at(place)) --begin;
    for (next = place + 1; next <= last && at(next) == at(place);) ++next;
    after_tie = (next - begin - 1) * (kKnots - 1) > 2 * last;
    knots[count] = static_cast<float>(at(place));
    const float middle = static_cast<float>(begin + next - 1) / static_cast<float>(2 * last);
    ranks[count++] = begin == 0 ? 0 : next > last ? 1 : middle;
  }
  std::ranges::fill(knots.subspan(count), knots[count - 1]);
  std::ranges::fill(ranks.subspan(count), ranks[count - 1]);
}

// Looks up kLanes values side by side, as one search is a chain of dependent loads.
template <size_t kLanes>
void LookUp(const float* from, const float* to, float* values, size_t stride) {
  std::array<float, kLanes> x;
  std::array<size_t, kLanes> below = {};
  for (size_t lane = 0; lane < kLanes; ++lane) x[lane] = values[lane * stride];
  for (size_t step = kKnots / 2; step > 0; step /= 2) {
    for (size_t lane = 0; lane < kLanes; ++lane) {
      below[lane] += step * static_cast<size_t>(from[below[lane] + step] < x[lane]);
    }
  }
  for (size_t lane = 0; lane < kLanes; ++lane) {
    const size_t low = std::min(below[lane], kKnots - 2);
    const float width = std::max(from[low + 1] - from[low], std::numeric_limits<float>::min());
    const float along = std::min(std::max(x[lane] - from[low], 0.0F), width) / width;
    values[lane * stride] = to[low] + along * (to[low + 1] - to[low]);
  }
}

[[gnu::noinline]] void RankColumn(const float* knots, const float* ranks, float* values,
                                  size_t stride, size_t count) {
  constexpr size_t kLanes = 4;
  size_t row = 0;
  for (; row + kLanes <= count; row += kLanes) {
    LookUp<kLanes>(knots, ranks, values + row * stride, stride);
  }
  for (; row < count; ++row) LookUp<1>(knots, ranks, values + row * stride, stride);
}

[[gnu::noinline]] void ScaleLinearly(const float* lines, std::span<float> row) {
  for (size_t column = 0; column < row.size(); ++column) {
    const float scaled = (row[column] - lines[2 * column]) * lines[2 * column + 1];
    row[column] = std::min(std::max(scaled, -kLargest), kLargest);
  }
}

[[gnu::noinline]] void ScaleToUnitLength(std::span<float> row) {
  double squares = 0;
  for (const double value : row) squares += value * value;
  const float factor = Reciprocal(std::sqrt(squares));
  for (float& value : row) value *= factor;
}

}  // namespace

Scaler::Scaler(std::string_view scaling, const Matrix<float>& training, size_t numeric,
               const Context& context)
    : numeric_(numeric) {
  if (scaling == "unit-rows") {
    kind_ = Kind::kUnitRows;
  } else if (scaling == "min-max" || scaling == "standard") {
    kind_ = Kind::kLinear;
    knots_ = scaling == "min-max" ? FitMinMax(training, numeric) : FitStandard(training, numeric);
  } else if (scaling == "quantile") {
    kind_ = Kind::kRanks;
    knots_ = ranks_ = Matrix<float>(numeric, kKnots);
    const Ranges ranges = RangesOf(training, numeric);
    const std::vector<size_t> sample = SampleRows(training.Rows());
    ParallelFor(context, numeric, 4, [&](size_t begin, size_t end) {
      for (size_t column = begin; column < end; ++column) {
        std::vector<double> values = {ranges.low[column], ranges.high[column]};
        values.resize(sample.size() + 2);
        for (size_t index = 0; index < sample.size(); ++index) {
          values[index + 2] = training(sample[index], column);
        }
        PlaceKnots(values, knots_.Row(column), ranks_.Row(column));
      }
    });
  } else {
    Ensure(scaling == "none", "the scaling is known");
  }
}

void Scaler::Apply(Matrix<float>& features, const Context& context) const {
  if (kind_ == Kind::kNone) return;
  ParallelFor(context, features.Rows(), kRun, [&](size_t begin, size_t end) {
    if (kind_ == Kind::kRanks) {
      for (size_t column = 0; column < numeric_; ++column) {
        RankColumn(&knots_(column, 0), &ranks_(column, 0), &features(begin, column),
                   features.Columns(), end - begin);
      }
      return;
    }
    for (size_t row = begin; row < end; ++row) {
      const std::span<float> numbers = features.Row(row).first(numeric_);
      if (kind_ == Kind::kLinear) {
        ScaleLinearly(knots_.Values().data(), numbers);
      } else {
        ScaleToUnitLength(numbers);
      }
    }
  });
}

void Scaler::Restore(std::span<float> row) const {
  for (size_t column = 0; column < knots_.Rows(); ++column) {
    if (kind_ == Kind::kRanks) {
      LookUp<1>(&ranks_(column, 0), &knots_(column, 0), &row[column], 1);
    } else {
      const float factor = knots_(column, 1);
      row[column] = knots_(column, 0) + (factor == 0 ? 0 : row[column] / factor);
    }
  }
}

Json Scaler::Save() const {
  return {{"kind", kKindNames.at(static_cast<size_t>(kind_))},
          {"knots", SaveArray(knots_.Values())},
          {"ranks", SaveArray(ranks_.Values())}};
}

Scaler Scaler::Load(const Json& saved, size_t numeric) {
  const auto name = std::ranges::find(kKindNames, saved.at("kind").get<std::string>());
  RequireIntact(name != kKindNames.end(), "its scaling is unknown");
  Scaler scaler;
  scaler.kind_ = static_cast<Kind>(name - kKindNames.begin());
  scaler.numeric_ = numeric;
  if (scaler.kind_ == Kind::kLinear) {
    scaler.knots_ = LoadMatrix<float>(saved.at("knots"), 2, numeric);
  } else if (scaler.kind_ == Kind::kRanks) {
    scaler.knots_ = LoadMatrix<float>(saved.at("knots"), kKnots, numeric);
    scaler.ranks_ = LoadMatrix<float>(saved.at("ranks"), kKnots, numeric);
  }
  return scaler;
}

}  // namespace credence::learn
