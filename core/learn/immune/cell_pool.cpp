#include "core/learn/immune/cell_pool.h"

#include <algorithm>
#include <bit>
#include <limits>

#include "core/numeric/tiles_kernel.h"

namespace credence::learn {
namespace {

using V = numeric::Lanes<float>;

// The sums of four vectors' lanes, added in an order that is the same on every platform.
V SumEach(const std::array<V, 4>& sums) {
  const auto fold = [](V a, V b) { return xsimd::zip_lo(a, b) + xsimd::zip_hi(a, b); };
  return fold(fold(sums[0], sums[2]), fold(sums[1], sums[3]));
}

// Distances to `count` cells, four at a time. The columns before `plain` need no cap.
[[gnu::noinline]] void MeasureCells(const float* antigen, const float* cells, size_t count,
                                    const float* caps, size_t plain, size_t stride, float* out) {
  for (size_t first = 0; first < count; first += 4, cells += 4 * stride) {
    std::array<V, 4> sums = {V(0), V(0), V(0), V(0)};
    const auto add = [&](size_t begin, size_t end, auto cap) {
      for (size_t j = begin; j < end; j += V::size) {
        const V value = V::load_unaligned(antigen + j);
        CREDENCE_UNROLL
        for (size_t i = 0; i < 4; ++i) {
          sums[i] += cap(
              numeric::DistanceTerms::Numeric(V::load_unaligned(cells + i * stride + j), value), j);
        }
      }
    };
    add(0, plain, [](V square, size_t) { return square; });
    // Level numbers that differ do so by at least 1.
    add(plain, stride,
        [&](V square, size_t j) { return xsimd::min(square, V::load_unaligned(caps + j)); });
    SumEach(sums).store_unaligned(out + first);
  }
}

}  // namespace

CellPool::CellPool(const FeatureLayout& layout)
    : columns_(layout.Columns()),
      numeric_(layout.numeric),
      stride_((columns_ + V::size - 1) / V::size * V::size),
      caps_(numeric_, std::numeric_limits<float>::infinity()) {
  caps_.resize(stride_, 1);
}

CellPool::CellPool(const Examples& examples) : CellPool(examples.layout) {
  Grow(examples.labels.size(), 0);
  std::ranges::copy(examples.labels, labels_.begin());
  for (size_t row = 0; row < size_; ++row) std::ranges::copy(examples.features.Row(row), Cell(row));
}

void CellPool::Reserve(size_t cells) {
  const size_t places = std::max(cells + kSpare, labels_.size() + labels_.size() / 2);
  if (places > values_.max_size() / stride_) throw std::bad_alloc();
  values_.resize(places * stride_);
  labels_.resize(places);
}

[[gnu::noinline]] void CellPool::Set(size_t cell, const CellPool& from, size_t source) {
  const float* values = from.Cell(source);
  float* const to = Cell(cell);
  for (size_t j = 0, stride = stride_; j < stride; j += V::size) {
    V::load_unaligned(values + j).store_unaligned(to + j);
  }
  labels_[cell] = from.labels_[source];
}

void CellPool::Keep(std::span<const uint32_t> cells) {
  for (size_t place = 0; place < cells.size(); ++place) {
    if (cells[place] != place) Set(place, *this, cells[place]);
  }
  size_ = cells.size();
}

void CellPool::Measure(const float* antigen, size_t begin, std::vector<float>& distances) const {
  constexpr size_t kRun = 1024;
  if (distances.size() < size_ + kSpare) distances.resize(labels_.size());
  const size_t plain = numeric_ == columns_ ? stride_ : numeric_ / V::size * V::size;
  for (size_t first = begin; first < size_; first += kRun) {
    MeasureCells(antigen, Cell(first), std::min(kRun, size_ - first), caps_.data(), plain, stride_,
                 &distances[first]);
  }
}

Cells CellPool::ToCells() const {
  Cells cells = {{size_, columns_}, {Labels().begin(), Labels().end()}};
  for (size_t cell = 0; cell < size_; ++cell) {
    std::copy_n(Cell(cell), columns_, cells.features.Row(cell).begin());
  }
  return cells;
}

[[gnu::noinline]] size_t Nearest(std::span<const float> distances) {
  // The bits of numbers from 0 up are in the numbers' order, and integer minima do not branch.
  uint64_t least = UINT64_MAX;
  for (size_t place = 0; place < distances.size(); ++place) {
    least = std::min(least, uint64_t{std::bit_cast<uint32_t>(distances[place])} << 32 | place);
  }
  return static_cast<uint32_t>(least);
}

}  // namespace credence::learn
