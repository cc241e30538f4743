#include "core/numeric/tiles.h"

#include <algorithm>

#include "core/numeric/tiles_kernel.h"

namespace credence::numeric {
namespace {

// A strip of rows this large stays in the second-level cache while the queries pass over it.
constexpr size_t kStripBytes = size_t{64} * 1024;

template <typename Terms, size_t Queries, typename T>
[[gnu::noinline]] void SumStrip(const T* queries, const PackedRows<T>& rows, size_t begin,
                                size_t end, T* out, size_t stride) {
  constexpr size_t kPanel = PackedRows<T>::kPanel;
  const size_t numeric = rows.Numeric();
  const size_t columns = rows.Columns();
  for (size_t first = begin - begin % kPanel; first < end; first += kPanel) {
    const auto sums =
        SumTile<Terms, Queries>(queries, rows.Panel(first / kPanel), numeric, columns);
    const auto store = [&](T* to, size_t step) {
      CREDENCE_UNROLL
      for (size_t q = 0; q < Queries; ++q) {
        sums[q][0].store_unaligned(to + q * step);
        sums[q][1].store_unaligned(to + q * step + kPanel / 2);
      }
    };
    if (first >= begin && first + kPanel <= end) [[likely]] {
      store(out + (first - begin), stride);
      continue;
    }
    std::array<T, Queries * kPanel> edge;
    store(edge.data(), kPanel);
    for (size_t row = std::max(first, begin); row < std::min(first + kPanel, end); ++row) {
      for (size_t q = 0; q < Queries; ++q) {
        out[q * stride + row - begin] = edge[q * kPanel + row - first];
      }
    }
  }
}

template <typename Terms, typename T>
void SumAll(std::span<const T> queries, const PackedRows<T>& rows, size_t begin, size_t end, T* out,
            size_t stride) {
  constexpr size_t kPanel = PackedRows<T>::kPanel;
  const size_t columns = rows.Columns();
  const size_t count = queries.size() / columns;
  const size_t strip = (kStripBytes / (sizeof(T) * columns * kPanel) + 1) * kPanel;
  for (size_t from = begin; from < end;) {
    const size_t to = std::min(end, from - from % kPanel + strip);
    T* const corner = out + (from - begin);
    size_t q = 0;
    for (; q + 4 <= count; q += 4) {
      SumStrip<Terms, 4>(&queries[q * columns], rows, from, to, corner + q * stride, stride);
    }
    for (; q < count; ++q) {
      SumStrip<Terms, 1>(&queries[q * columns], rows, from, to, corner + q * stride, stride);
    }
    from = to;
  }
}

}  // namespace

template <typename T>
void SquaredDistances(std::type_identity_t<std::span<const T>> queries, const PackedRows<T>& rows,
                      size_t begin, size_t end, T* out, size_t stride) {
  SumAll<DistanceTerms>(queries, rows, begin, end, out, stride);
}

template <typename T>
void DotProducts(std::type_identity_t<std::span<const T>> queries, const PackedRows<T>& rows,
                 size_t begin, size_t end, T* out, size_t stride) {
  SumAll<ProductTerms>(queries, rows, begin, end, out, stride);
}

template void SquaredDistances(std::span<const float>, const PackedRows<float>&, size_t, size_t,
                               float*, size_t);
template void SquaredDistances(std::span<const double>, const PackedRows<double>&, size_t, size_t,
                               double*, size_t);
template void DotProducts(std::span<const float>, const PackedRows<float>&, size_t, size_t, float*,
                          size_t);
template void DotProducts(std::span<const double>, const PackedRows<double>&, size_t, size_t,
                          double*, size_t);

}  // namespace credence::numeric
