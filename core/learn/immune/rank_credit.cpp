#include "core/learn/immune/rank_credit.h"

#include <algorithm>
#include <array>
#include <bit>
#include <utility>

#include "core/numeric/tiles.h"
#include "core/numeric/unroll.h"

namespace credence::learn {
namespace {

// A radix sort of distances by their bits, whose last pass gives out the credit instead of moving
// anything. It sorts short lists by the thousand, so it keeps its buffers.
class Ranker {
 public:
  explicit Ranker(size_t cells) : items_(cells), spare_(cells) {}

  [[gnu::noinline]] void Credit(std::span<const float> distances, double worth,
                                std::span<double> credits) {
    std::array<std::array<uint32_t, 256>, 4> starts = {};
    for (uint32_t cell = 0; cell < distances.size(); ++cell) {
      const auto bits = std::bit_cast<uint32_t>(distances[cell]);
      items_[cell] = uint64_t{cell} << 32 | bits;
      CREDENCE_UNROLL
      for (size_t digit = 0; digit < 4; ++digit) ++starts[digit][bits >> 8 * digit & 255];
    }
    std::array<uint32_t, 4> totals = {};
    for (size_t value = 0; value < 256; ++value) {
      CREDENCE_UNROLL
      for (size_t digit = 0; digit < 4; ++digit) {
        totals[digit] += std::exchange(starts[digit][value], totals[digit]);
      }
    }
    CREDENCE_UNROLL
    for (size_t digit = 0; digit < 3; ++digit) {
      uint64_t* const to = spare_.data();
      for (const uint64_t item : items_) to[starts[digit][item >> 8 * digit & 255]++] = item;
      items_.swap(spare_);
    }
    const auto cells = static_cast<uint32_t>(distances.size());
    for (const uint64_t item : items_) {
      const auto credit = static_cast<int32_t>(cells - starts[3][item >> 24 & 255]++);
      credits[item >> 32] += worth * credit;
    }
  }

 private:
  std::vector<uint64_t> items_;  // A cell above its distance.
  std::vector<uint64_t> spare_;
};

}  // namespace

std::vector<Tally> CreditByRank(const Matrix<float>& cells, uint32_t label,
                                const Examples& examples, std::span<const double> weights,
                                const Context& context) {
  constexpr size_t kRuns = 32;
  constexpr size_t kBatch = 4;
  const numeric::PackedRows<float> packed(cells, examples.layout.numeric);
  const size_t count = cells.Rows();
  const size_t rows = examples.labels.size();
  const size_t run = (rows / kRuns / kBatch + 1) * kBatch;
  Matrix<double> own(kRuns, count);
  Matrix<double> other(kRuns, count);
  ParallelFor(context, rows, run, [&](size_t begin, size_t end) {
    Ranker ranker(count);
    Matrix<float> distances(kBatch, count);
    for (size_t first = begin; first < end; first += kBatch) {
      context.Poll();
      const size_t batch = std::min(kBatch, end - first);
      numeric::SquaredDistances({&examples.features(first, 0), batch * cells.Columns()}, packed, 0,
                                count, distances.Values().data(), count);
      for (size_t i = 0; i < batch; ++i) {
        const uint32_t row_label = examples.labels[first + i];
        ranker.Credit(distances.Row(i), weights[row_label] / weights[label],
                      (row_label == label ? own : other).Row(begin / run));
      }
    }
  });
  std::vector<Tally> tallies(count);
  for (size_t part = 0; part < kRuns; ++part) {
    for (size_t cell = 0; cell < count; ++cell) {
      tallies[cell].own += own(part, cell);
      tallies[cell].other += other(part, cell);
    }
  }
  return tallies;
}

}  // namespace credence::learn
