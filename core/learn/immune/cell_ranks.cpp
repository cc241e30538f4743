#include "core/learn/immune/cell_ranks.h"

#include <bit>
#include <limits>

#include "core/numeric/tiles_kernel.h"

namespace credence::learn {
namespace {

using Words = numeric::Lanes<uint32_t>;
constexpr size_t kPanel = numeric::PackedRows<float>::kPanel;
constexpr size_t kPanels = 4;
constexpr size_t kBlock = kPanels * kPanel;

// In every lane.
Words Least(Words words) {
  for (int step = 0; step < 2; ++step) {
    words = xsimd::min(xsimd::zip_lo(words, words), xsimd::zip_hi(words, words));
  }
  return words;
}

}  // namespace

CellRanks::CellRanks(const CellPool& cells, const FeatureLayout& layout)
    : cells_(layout.Columns(), layout.numeric) {
  for (size_t cell = 0; cell < cells.Size(); ++cell) cells_.Append(cells.Cell(cell));
  const std::vector far(layout.Columns(), std::numeric_limits<float>::infinity());
  while (cells_.Rows() % kBlock != 0) cells_.Append(far);
  distances_.resize(cells_.Rows());
  keys_.resize(cells_.Rows());
}

// A key is a distance with the cell's number in its lowest bits, so each place costs one
// vectorised minimum.
[[gnu::noinline]] void CellRanks::Rank(const float* antigen, std::span<uint32_t> nearest) {
  const size_t count = cells_.Rows();
  const uint32_t number_bits = std::bit_ceil(static_cast<uint32_t>(count)) - 1;
  float* const distances = distances_.data();
  uint32_t* const keys = keys_.data();
  Words numbers(0, 1, 2, 3);
  for (size_t first = 0; first < count; first += kBlock) {
    const auto [sums] = numeric::SumTile<numeric::DistanceTerms, 1, kPanels>(
        antigen, cells_.Panel(first / kPanel), cells_.Numeric(), cells_.Columns());
    CREDENCE_UNROLL
    for (size_t i = 0; i < sums.size(); ++i, numbers += Words(Words::size)) {
      const size_t at = first + i * Words::size;
      sums[i].store_unaligned(distances + at);
      ((xsimd::bitwise_cast<uint32_t>(sums[i]) & Words(~number_bits)) | numbers)
          .store_unaligned(keys + at);
    }
  }
  Words floor(0);
  for (uint32_t& cell : nearest) {
    // Keys below the floor wrap round to the top.
    std::array<Words, 2> least = {Words(UINT32_MAX), Words(UINT32_MAX)};
    for (size_t first = 0; first < count; first += kBlock) {
      CREDENCE_UNROLL
      for (size_t i = 0; i < kBlock / Words::size; ++i) {
        const Words above = Words::load_unaligned(keys + first + i * Words::size) - floor;
        least[i % 2] = xsimd::min(least[i % 2], above);
      }
    }
    floor += Least(xsimd::min(least[0], least[1]));
    cell = floor.get(0) & number_bits;
    floor += Words(1);
  }
}

}  // namespace credence::learn
