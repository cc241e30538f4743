#include "core/learn/forest/bins.h"

#include <algorithm>
#include <array>
#include <limits>

#include "core/numeric/quantile.h"
#include "core/numeric/unroll.h"

namespace credence::learn::forest {
namespace {

constexpr size_t kSampleRows = 2048;

std::vector<uint32_t> SampleEvenly(const Examples& examples, Random random) {
  std::vector<size_t> room(examples.classes, kSampleRows / examples.classes + 1);
  std::vector<uint32_t> sample;
  for (const uint32_t row : random.Sample(examples.labels.size(), examples.labels.size())) {
    size_t& left = room[examples.labels[row]];
    if (left == 0) continue;
    --left;
    sample.push_back(row);
  }
  return sample;
}

// Edges that are not needed stay above every value.
void PlaceEdges(std::span<const double> values, std::span<float> edges) {
  const std::vector<uint32_t> order = numeric::SortedOrder(values);
  std::vector<float> gaps;
  for (size_t i = 1; i < order.size(); ++i) {
    const auto low = static_cast<float>(values[order[i - 1]]);
    const auto high = static_cast<float>(values[order[i]]);
    if (low == high) continue;
    const float middle = low + (high - low) / 2;
    gaps.push_back(middle < high ? middle : low);
  }
  const size_t count = std::min(gaps.size(), edges.size());
  for (size_t i = 0; i < count; ++i) edges[i] = gaps[(2 * i + 1) * gaps.size() / (2 * count)];
}

// Searches for several values side by side, as one search is a chain of dependent loads.
template <size_t Count>
void Search(const float* edges, const float* values, size_t stride, uint8_t* codes) {
  std::array<size_t, Count> below = {};
  for (size_t step = (Bins::kEdges + 1) / 2; step > 0; step /= 2) {
    CREDENCE_UNROLL
    for (size_t i = 0; i < Count; ++i) {
      below[i] += step * static_cast<size_t>(edges[below[i] + step - 1] < values[i * stride]);
    }
  }
  for (size_t i = 0; i < Count; ++i) codes[i * stride] = static_cast<uint8_t>(below[i]);
}

[[gnu::noinline]] void EncodeColumn(const float* edges, const float* values, size_t stride,
                                    size_t count, uint8_t* codes) {
  size_t i = 0;
  for (; i + 4 <= count; i += 4) Search<4>(edges, values + i * stride, stride, codes + i * stride);
  for (; i < count; ++i) Search<1>(edges, values + i * stride, stride, codes + i * stride);
}

}  // namespace

Bins::Bins(const Examples& examples, Random random, const Context& context)
    : edges_(examples.layout.numeric, kEdges, std::numeric_limits<float>::max()) {
  const std::vector<uint32_t> sample = SampleEvenly(examples, random);
  ParallelFor(context, edges_.Rows(), 1, [&](size_t column, size_t) {
    std::vector<double> values(sample.size());
    for (size_t i = 0; i < sample.size(); ++i) values[i] = examples.features(sample[i], column);
    PlaceEdges(values, edges_.Row(column));
  });
}

void Bins::Encode(std::span<const float> rows, size_t columns, std::span<uint8_t> codes) const {
  constexpr size_t kRun = 64;
  for (size_t first = 0; first < rows.size(); first += kRun * columns) {
    const size_t count = std::min(kRun, (rows.size() - first) / columns);
    for (size_t j = 0; j < edges_.Rows(); ++j) {
      EncodeColumn(&edges_(j, 0), &rows[first + j], columns, count, &codes[first + j]);
    }
  }
}

LevelOrder::LevelOrder(uint32_t salt, size_t numeric, size_t columns) : numeric_(numeric) {
  for (size_t j = numeric; j < columns; ++j)
    keys_.push_back(Scramble(salt + static_cast<uint32_t>(j)));
}

[[gnu::noinline]] void LevelOrder::Encode(const float* row, uint8_t* codes) const {
  const size_t count = keys_.size();
  const uint32_t* const keys = keys_.data();
  const float* const levels = row + numeric_;
  uint8_t* const out = codes + numeric_;
#ifdef __clang__
#pragma clang loop vectorize(assume_safety) vectorize_width(4) interleave(disable)
#endif
  for (size_t j = 0; j < count; ++j) {
    out[j] = static_cast<uint8_t>(Scramble(static_cast<uint32_t>(levels[j]) + keys[j]) >> 24);
  }
}

}  // namespace credence::learn::forest
