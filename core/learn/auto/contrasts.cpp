#include "core/learn/auto/contrasts.h"

#include <algorithm>
#include <cmath>
#include <set>

#include "core/base/json.h"
#include "core/base/random.h"
#include "core/learn/save/stored.h"
#include "core/numeric/gram.h"
#include "core/numeric/quantile.h"
#include "core/numeric/tiles.h"

namespace credence::learn::ensemble {
namespace {

constexpr size_t kMaxColumns = 256;
constexpr size_t kSampleRows = 2048;
constexpr size_t kPartners = 2;
constexpr double kLeastCorrelation = 0.5;
constexpr double kRidge = 0.5;
constexpr float kLargestRatio = 1e15F;

// Draws out the ends of a rank, so that it is about normal.
float Stretch(float rank) {
  constexpr float kMargin = 0.01F;
  const float share = std::clamp(rank, 0.0F, 1.0F);
  return std::log((share + kMargin) / (1 + kMargin - share));
}

struct Correlations {
  numeric::Symmetric matrix;
  std::vector<float> scales;  // 1 over each column's deviation, or 0 if it is constant.
};

Correlations Correlate(const Matrix<float>& ranks, size_t numeric, const Context& context) {
  const std::vector<uint32_t> sample = Random(ranks.Rows()).Sample(ranks.Rows(), kSampleRows);
  const auto count = static_cast<double>(sample.size());
  Correlations result{numeric::Symmetric(numeric), std::vector<float>(numeric)};
  Matrix<float> columns(numeric, sample.size());
  for (size_t j = 0; j < numeric; ++j) {
    const std::span<float> values = columns.Row(j);
    double sum = 0;
    for (size_t i = 0; i < sample.size(); ++i) sum += values[i] = Stretch(ranks(sample[i], j));
    double squares = 0;
    for (float& value : values) {
      value -= static_cast<float>(sum / count);
      squares += value * value;
    }
    if (squares > 0) result.scales[j] = static_cast<float>(std::sqrt(count / squares));
    for (float& value : values) value *= result.scales[j] / static_cast<float>(std::sqrt(count));
  }
  result.matrix.AddOuterProducts(columns, context);
  return result;
}

// For each column its least positive value, or 0 if it has none or has a negative one.
std::vector<float> Shifts(const Matrix<float>& raw, size_t numeric) {
  std::vector<float> least(numeric, INFINITY);
  for (size_t row = 0; row < raw.Rows(); ++row) {
    for (size_t j = 0; j < numeric; ++j) {
      least[j] = std::min(least[j], raw(row, j) == 0 ? INFINITY : raw(row, j));
    }
  }
  for (float& value : least) value = value > 0 && std::isfinite(value) ? value : 0;
  return least;
}

std::vector<uint32_t> ChoosePairs(const numeric::Symmetric& correlations,
                                  std::span<const float> shifts) {
  std::set<std::pair<uint32_t, uint32_t>> chosen;
  std::vector<double> strengths(shifts.size());
  for (uint32_t i = 0; i < shifts.size(); ++i) {
    for (uint32_t j = 0; j < shifts.size(); ++j) {
      const bool possible = i != j && shifts[i] > 0 && shifts[j] > 0;
      strengths[j] = possible ? std::abs(correlations(std::max(i, j), std::min(i, j))) : 0;
    }
    const std::vector<uint32_t> order = numeric::SortedOrder(strengths);
    for (const uint32_t j : std::span(order).last(kPartners)) {
      if (strengths[j] >= kLeastCorrelation) chosen.emplace(std::min(i, j), std::max(i, j));
    }
  }
  std::vector<uint32_t> pairs;
  for (const auto& [i, j] : chosen) pairs.insert(pairs.end(), {i, j});
  return pairs;
}

}  // namespace

Contrasts::Contrasts(const Matrix<float>& raw, const Matrix<float>& ranks, size_t numeric,
                     const Context& context) {
  if (numeric < kPartners || numeric > kMaxColumns) return;
  const auto [correlations, scales] = Correlate(ranks, numeric, context);
  shifts_ = Shifts(raw, numeric);
  pairs_ = ChoosePairs(correlations, shifts_);

  // A row of the inverse gives a column's residual, up to a factor that ranks do not see.
  const numeric::Cholesky factor(correlations, kRidge, context);
  residuals_ = Matrix<float>(numeric, numeric);
  for (size_t i = 0; i < numeric; ++i) {
    std::vector<double> unit(numeric);
    unit[i] = 1;
    const std::vector<double> row = factor.Solve(std::move(unit));
    for (size_t j = 0; j < numeric; ++j) residuals_(i, j) = static_cast<float>(row[j] * scales[j]);
  }
}

Matrix<float> Contrasts::Apply(const Matrix<float>& raw, const Matrix<float>& ranks,
                               const Context& context) const {
  Matrix<float> contrasts(raw.Rows(), Count());
  if (Count() == 0) return contrasts;
  const size_t numeric = residuals_.Rows();
  const numeric::PackedRows<float> packed(residuals_, numeric);
  ParallelFor(context, raw.Rows(), 64, [&](size_t begin, size_t end) {
    Matrix<float> stretched(end - begin, numeric);
    for (size_t row = begin; row < end; ++row) {
      for (size_t j = 0; j < numeric; ++j) stretched(row - begin, j) = Stretch(ranks(row, j));
      const auto shifted = [&](uint32_t j) { return std::max(raw(row, j), 0.0F) + shifts_[j]; };
      for (size_t i = 0; i < pairs_.size(); i += 2) {
        contrasts(row, numeric + i / 2) =
            std::min(shifted(pairs_[i]) / shifted(pairs_[i + 1]), kLargestRatio);
      }
    }
    numeric::DotProducts<float>(stretched.Values(), packed, 0, numeric, &contrasts(begin, 0),
                                Count());
  });
  return contrasts;
}

Json Contrasts::Save() const {
  if (Count() == 0) return nullptr;
  return {{"pairs", SaveArray(pairs_)},
          {"shifts", SaveArray(shifts_)},
          {"residuals", SaveArray(residuals_.Values())}};
}

Contrasts Contrasts::Load(const Json& saved, size_t numeric) {
  Contrasts contrasts;
  if (saved.is_null()) return contrasts;
  RequireIntact(numeric > 0 && numeric <= kMaxColumns, "its contrasts do not fit its columns");
  contrasts.pairs_ = LoadIndices(saved.at("pairs"), numeric);
  contrasts.shifts_ = LoadArray<float>(saved.at("shifts"), numeric);
  contrasts.residuals_ = LoadMatrix<float>(saved.at("residuals"), numeric, numeric);
  RequireIntact(contrasts.pairs_.size() % 2 == 0 &&
                    std::ranges::all_of(contrasts.pairs_,
                                        [&](uint32_t j) { return contrasts.shifts_[j] > 0; }),
                "a ratio lacks a part");
  return contrasts;
}

}  // namespace credence::learn::ensemble
