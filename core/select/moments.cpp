#include "core/select/moments.h"

#include <algorithm>
#include <limits>

#include "core/base/indices.h"
#include "core/numeric/tiles.h"

namespace credence::select {
namespace {

constexpr size_t kMaxTerms = 1000;
constexpr size_t kMaxLevels = 16;

struct Candidate {
  Term term;
  std::vector<double> centroid = {};  // By class.
  double between = 0;                 // The share of its variance that lies between classes.
};

std::vector<Term> TermsOf(const table::Column& column, uint32_t feature,
                          std::span<const uint32_t> rows) {
  std::vector<Term> terms;
  if (column.kind == table::ColumnKind::kText) {
    std::vector<uint32_t> levels = CommonLevels(column, rows);
    // The second of two levels only repeats the first.
    const auto is_missing = [&](uint32_t row) { return column.IsMissing(row); };
    if (levels.size() == 2 && std::ranges::none_of(rows, is_missing)) levels.pop_back();
    for (const uint32_t level : levels) terms.push_back({.feature = feature, .level = level});
    return terms;
  }
  double low = std::numeric_limits<double>::infinity();
  double high = -low;
  for (const uint32_t row : rows) {
    low = std::min(low, column.numbers[row]);  // A NaN compares false, and is passed over.
    high = std::max(high, column.numbers[row]);
  }
  const double half_range = high / 2 - low / 2;
  if (half_range > 0) terms.push_back({.feature = feature, .low = low, .half_range = half_range});
  return terms;
}

[[gnu::noinline]] Candidate Measure(Term term, const table::Dataset& dataset,
                                    std::span<const uint32_t> rows,
                                    const std::vector<double>& shares) {
  const table::Column& column = dataset.features[term.feature];
  double sum = 0;
  size_t present = 0;
  for (const uint32_t row : rows) {
    const double unit = term.Unit(column, row);
    if (std::isnan(unit)) continue;
    sum += unit;
    ++present;
  }
  term.mean = sum / static_cast<double>(present);
  std::vector<double> centroid(shares.size());
  double squares = 0;
  for (const uint32_t row : rows) {
    const double centred = term.Unit(column, row) - term.mean;
    if (std::isnan(centred)) continue;
    squares += centred * centred;
    centroid[dataset.labels[row]] += centred;
  }
  const auto count = static_cast<double>(rows.size());
  term.deviation = std::sqrt(squares / count);
  double between = 0;
  for (size_t label = 0; label < shares.size() && term.deviation > 0; ++label) {
    if (shares[label] == 0) continue;
    centroid[label] /= shares[label] * count * term.deviation;
    between += shares[label] * centroid[label] * centroid[label];
  }
  return {.term = term, .centroid = std::move(centroid), .between = between};
}

std::vector<Candidate> ChooseTerms(const table::Dataset& dataset, std::span<const uint32_t> rows,
                                   const std::vector<double>& shares, const Context& context) {
  std::vector<std::vector<Candidate>> by_feature(dataset.features.Columns());
  ParallelFor(context, by_feature.size(), 1, [&](size_t feature, size_t /*end*/) {
    for (const Term& term : TermsOf(dataset.features[feature], feature, rows)) {
      Candidate candidate = Measure(term, dataset, rows, shares);
      if (candidate.term.deviation > 0) by_feature[feature].push_back(std::move(candidate));
    }
  });
  std::vector<Candidate> all;
  for (auto& candidates : by_feature) all.append_range(candidates);
  if (all.size() > kMaxTerms) {
    std::ranges::stable_sort(all, std::greater(), &Candidate::between);
    all.erase(all.begin() + kMaxTerms, all.end());
  }
  return all;
}

// Adds Z'Z of a few rows to the lower triangle of `sums`.
[[gnu::noinline]] void AddProducts(const table::Dataset& dataset, std::span<const Term> terms,
                                   std::span<const uint32_t> rows, Matrix<double>& sums) {
  constexpr size_t kBand = 8;
  Matrix<double> values(terms.size(), rows.size());
  for (size_t index = 0; index < terms.size(); ++index) {
    const table::Column& column = dataset.features[terms[index].feature];
    std::ranges::transform(rows, values.Row(index).begin(),
                           [&](uint32_t row) { return terms[index].Standard(column, row); });
  }
  const numeric::PackedRows<double> packed(values, rows.size());
  Matrix<double> products(kBand, terms.size());
  for (size_t first = 0; first < terms.size(); first += kBand) {
    const size_t end = std::min(first + kBand, terms.size());
    numeric::DotProducts<double>(
        values.Values().subspan(first * rows.size(), (end - first) * rows.size()), packed, 0, end,
        products.Values().data(), terms.size());
    for (size_t i = first; i < end; ++i) {
      for (size_t j = 0; j <= i; ++j) sums(i, j) += products(i - first, j);
    }
  }
}

Matrix<double> Correlate(const table::Dataset& dataset, std::span<const Term> terms,
                         std::span<const uint32_t> rows, const Context& context) {
  constexpr size_t kTile = 128;
  constexpr size_t kSlabs = 8;
  const size_t size = terms.size();
  const size_t slab_rows = std::max<size_t>(8 * kTile, rows.size() / kSlabs + 1);
  std::vector<Matrix<double>> slabs(rows.size() / slab_rows + 1, Matrix<double>(size, size));
  ParallelFor(context, rows.size(), slab_rows, [&](size_t begin, size_t end) {
    for (size_t at = begin; at < end; at += kTile) {
      context.Poll();
      AddProducts(dataset, terms, rows.subspan(at, std::min(kTile, end - at)),
                  slabs[begin / slab_rows]);
    }
  });
  Matrix<double> correlation(size, size);
  for (size_t i = 0; i < size; ++i) {
    for (size_t j = 0; j <= i; ++j) {
      double sum = 0;
      for (const Matrix<double>& slab : slabs) sum += slab(i, j);
      correlation(i, j) = correlation(j, i) = sum / static_cast<double>(rows.size());
    }
  }
  return correlation;
}

}  // namespace

std::vector<uint32_t> CommonLevels(const table::Column& column, std::span<const uint32_t> rows) {
  std::vector<size_t> counts(column.levels.size());
  for (const uint32_t row : rows) {
    if (!column.IsMissing(row)) ++counts[column.codes[row]];
  }
  std::vector<uint32_t> levels = Sequence(counts.size());
  std::erase_if(levels, [&](uint32_t level) { return counts[level] == 0; });
  std::ranges::stable_sort(levels, std::greater(), [&](uint32_t level) { return counts[level]; });
  levels.resize(std::min(levels.size(), kMaxLevels));
  return levels;
}

Moments ComputeMoments(const table::Dataset& dataset, std::span<const uint32_t> rows,
                       const Context& context) {
  Moments moments;
  moments.shares.resize(dataset.classes.size());
  for (const uint32_t row : rows) ++moments.shares[dataset.labels[row]];
  for (double& share : moments.shares) share /= static_cast<double>(rows.size());

  const std::vector<Candidate> chosen =
      ChooseTerms(dataset, rows, moments.shares, context.Part(0.3));
  moments.centroids = Matrix<double>(dataset.classes.size(), chosen.size());
  for (size_t index = 0; index < chosen.size(); ++index) {
    moments.terms.push_back(chosen[index].term);
    for (size_t label = 0; label < dataset.classes.size(); ++label) {
      moments.centroids(label, index) = chosen[index].centroid[label];
    }
  }
  moments.correlation = Correlate(dataset, moments.terms, rows, context);
  return moments;
}

}  // namespace credence::select
