#include "core/numeric/distance_sums.h"

#include <algorithm>
#include <limits>
#include <numeric>

#include "core/numeric/neighbours.h"
#include "core/numeric/tiles_kernel.h"

namespace credence::numeric {
namespace {

using V = Lanes<float>;
constexpr size_t kPanel = PackedRows<float>::kPanel;
constexpr size_t kQueries = 4;

// Adds the distances to a strip of rows to the sums of kQueries queries.
[[gnu::noinline]] void AddStrip(const float* queries, const float* query_norms,
                                const PackedRows<float>& rows, const float* norms, size_t begin,
                                size_t end, double* sums) {
  const size_t numeric = rows.Numeric();
  const size_t columns = rows.Columns();
  std::array<float, kQueries * V::size> totals = {};
  for (size_t first = begin; first < end; first += kPanel) {
    const auto dots =
        SumTile<ProductTerms, kQueries>(queries, rows.Panel(first / kPanel), numeric, columns);
    CREDENCE_UNROLL
    for (size_t q = 0; q < kQueries; ++q) {
      const auto distance = [&](size_t half) {
        const V both = V(query_norms[q]) + V::load_unaligned(norms + first + half * V::size);
        return xsimd::sqrt(xsimd::max(both - (dots[q][half] + dots[q][half]), V(0)));
      };
      float* const total = &totals[q * V::size];
      (V::load_unaligned(total) + (distance(0) + distance(1))).store_unaligned(total);
    }
  }
  for (size_t i = 0; i < totals.size(); ++i) sums[i / V::size] += totals[i];
}

}  // namespace

DistanceSums::DistanceSums(const Matrix<float>& rows, size_t numeric)
    : rows_(rows.Columns(), numeric) {
  std::vector<double> totals(numeric);
  for (size_t row = 0; row < rows.Rows(); ++row) {
    for (size_t j = 0; j < numeric; ++j) totals[j] += rows(row, j);
  }
  const auto count = static_cast<double>(std::max<size_t>(rows.Rows(), 1));
  for (const double total : totals) centroid_.push_back(static_cast<float>(total / count));

  std::vector<float> centred(rows.Columns());
  for (size_t row = 0; row < rows.Rows(); ++row) {
    norms_.push_back(Centre(rows.Row(row), centred));
    rows_.Append(centred);
  }
  // The spare places of the last panel get a negative square, and so a distance of 0.
  norms_.resize(norms_.size() + kPanel, -std::numeric_limits<float>::infinity());
}

[[gnu::noinline]] float DistanceSums::Centre(std::span<const float> row,
                                             std::span<float> centred) const {
  float norm = 0;
  for (size_t j = 0; j < centroid_.size(); ++j) {
    centred[j] = row[j] - centroid_[j];
    norm += centred[j] * centred[j];
  }
  for (size_t j = centroid_.size(); j < row.size(); ++j) {
    centred[j] = row[j];
    norm += 0.5F;
  }
  return norm;
}

std::vector<double> DistanceSums::Sum(std::span<const float> queries, size_t begin,
                                      size_t end) const {
  constexpr size_t kStripValues = 16384;  // Stays in the second-level cache.
  constexpr size_t kStripPanels = 32;     // Adds too few floats to lose a digit.
  const size_t columns = rows_.Columns();
  const size_t count = queries.size() / columns;
  Matrix<float> centred((count + kQueries - 1) / kQueries * kQueries, columns);
  std::vector<float> norms(centred.Rows());
  for (size_t q = 0; q < count; ++q) {
    norms[q] = Centre(queries.subspan(q * columns, columns), centred.Row(q));
  }
  std::vector<double> sums(centred.Rows());
  const size_t strip = std::min(kStripValues / kPanel / columns + 1, kStripPanels) * kPanel;
  for (size_t from = begin; from < end; from += strip) {
    for (size_t q = 0; q < count; q += kQueries) {
      AddStrip(&centred(q, 0), &norms[q], rows_, norms_.data(), from, std::min(from + strip, end),
               &sums[q]);
    }
  }
  sums.resize(count);
  return sums;
}

double MeanPairDistance(const Matrix<float>& rows, size_t numeric, const Context& context) {
  const DistanceSums sums(rows, numeric);
  const size_t count = rows.Rows();
  const size_t run = (QueriesPerRun(rows.Values().size()) / (2 * kPanel) + 1) * kPanel;
  std::vector<double> totals(count / run + 1);
  ParallelFor(context, count, run, [&](size_t begin, size_t end) {
    const auto total = [&](size_t from, size_t to) {
      const std::vector<double> each =
          sums.Sum({&rows(begin, 0), (end - begin) * rows.Columns()}, from, to);
      return std::accumulate(each.begin(), each.end(), 0.0);
    };
    totals[begin / run] = total(begin, end) / 2 + total(end, count);
  });
  const auto n = static_cast<double>(count);
  return std::accumulate(totals.begin(), totals.end(), 0.0) / (n * (n - 1) / 2);
}

}  // namespace credence::numeric
