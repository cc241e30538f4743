#include "core/learn/auto/spikes.h"

#include <algorithm>
#include <optional>

#include "core/base/json.h"
#include "core/base/random.h"
#include "core/learn/save/stored.h"
#include "core/numeric/quantile.h"

namespace credence::learn::ensemble {
namespace {

constexpr size_t kSampleRows = 1024;

// A spike has this many times the rows of either neighbour, and a margin beyond chance on top.
constexpr size_t kHeight = 2;
constexpr size_t kMargin = 4;
constexpr double kLeastShare = 0.02;

// The commonest of the values that qualify.
std::optional<float> FindSpike(std::span<const double> values) {
  std::vector<double> distinct;
  std::vector<size_t> counts;
  for (const uint32_t place : numeric::SortedOrder(values)) {
    if (distinct.empty() || distinct.back() != values[place]) {
      distinct.push_back(values[place]);
      counts.push_back(0);
    }
    ++counts.back();
  }
  std::optional<float> spike;
  auto most = static_cast<size_t>(kLeastShare * static_cast<double>(values.size()));
  for (size_t i = 1; i + 1 < counts.size(); ++i) {
    const size_t needed = kHeight * std::max(counts[i - 1], counts[i + 1]) + kMargin;
    if (counts[i] < needed || counts[i] <= most) continue;
    most = counts[i];
    spike = static_cast<float>(distinct[i]);
  }
  return spike;
}

}  // namespace

Spikes::Spikes(const Matrix<float>& raw, size_t numeric, const Context& context) {
  const std::vector<uint32_t> sample = Random(raw.Rows()).Sample(raw.Rows(), kSampleRows);
  std::vector<std::optional<float>> found(numeric);
  ParallelFor(context, numeric, 1, [&](size_t column, size_t) {
    std::vector<double> values(sample.size());
    for (size_t i = 0; i < sample.size(); ++i) values[i] = raw(sample[i], column);
    found[column] = FindSpike(values);
  });
  for (uint32_t column = 0; column < numeric; ++column) {
    if (const std::optional<float> value = found[column]) {
      columns_.push_back(column);
      values_.push_back(*value);
    }
  }
}

void Spikes::Mark(std::span<const float> raw, std::span<float> marks) const {
  for (size_t i = 0; i < Count(); ++i) marks[i] = raw[columns_[i]] == values_[i] ? 1 : 0;
}

Json Spikes::Save() const {
  return {{"columns", SaveArray(columns_)}, {"values", SaveArray(values_)}};
}

Spikes Spikes::Load(const Json& saved, size_t numeric) {
  Spikes spikes;
  spikes.columns_ = LoadIndices(saved.at("columns"), numeric);
  RequireIntact(spikes.Count() <= numeric, "it marks more values than it has columns");
  spikes.values_ = LoadArray<float>(saved.at("values"), spikes.Count());
  return spikes;
}

}  // namespace credence::learn::ensemble
