// The register tile behind tiles.h, for source files that fuse their own step into it.
#pragma once

#include <array>
#include <cstddef>
#include <xsimd/xsimd.hpp>

#include "core/numeric/tiles.h"
#include "core/numeric/unroll.h"

namespace credence::numeric {

// 128 bits on every platform, so that native and WebAssembly builds agree bit for bit.
#if XSIMD_WITH_WASM
template <typename T>
using Lanes = xsimd::batch<T, xsimd::wasm>;
#else
template <typename T>
using Lanes = xsimd::make_sized_batch_t<T, 16 / sizeof(T)>;
#endif

// In an order that is the same on every platform.
inline float SumLanes(Lanes<float> lanes) {
  const auto fold = [](auto it) { return xsimd::zip_lo(it, it) + xsimd::zip_hi(it, it); };
  return fold(fold(lanes)).get(0);
}

struct DistanceTerms {
  template <typename V>
  static V Numeric(V a, V b) {
    const V difference = a - b;
    return difference * difference;
  }
  template <typename V>
  static V Nominal(V a, V b) {
    return xsimd::select(a == b, V(0), V(1));
  }
};

struct ProductTerms {
  template <typename V>
  static V Numeric(V a, V b) {
    return a * b;
  }
  template <typename V>
  static V Nominal(V a, V b) {
    return xsimd::select(a == b, V(0.5), V(0));
  }
};

// The sums of `Terms` between `Queries` consecutive rows and `Panels` consecutive panels: for each
// query, two vectors a panel. The sixteen registers of x86-64 allow Queries x Panels up to 4.
template <typename Terms, size_t Queries, size_t Panels = 1, typename T>
[[gnu::always_inline]] inline auto SumTile(const T* queries, const T* panel, size_t numeric,
                                           size_t columns) {
  using V = Lanes<T>;
  std::array<std::array<V, 2 * Panels>, Queries> sums;
  CREDENCE_UNROLL
  for (size_t i = 0; i < Queries * 2 * Panels; ++i) sums[i % Queries][i / Queries] = V(0);
  const auto add = [&](size_t begin, size_t end, auto term) {
    for (size_t j = begin; j < end; ++j, panel += 2 * V::size) {
      CREDENCE_UNROLL
      for (size_t p = 0; p < Panels; ++p) {
        const V low = V::load_unaligned(panel + p * columns * 2 * V::size);
        const V high = V::load_unaligned(panel + p * columns * 2 * V::size + V::size);
        CREDENCE_UNROLL
        for (size_t q = 0; q < Queries; ++q) {
          const V value(queries[q * columns + j]);
          sums[q][2 * p] += term(low, value);
          sums[q][2 * p + 1] += term(high, value);
        }
      }
    }
  };
  add(0, numeric, [](V a, V b) { return Terms::Numeric(a, b); });
  add(numeric, columns, [](V a, V b) { return Terms::Nominal(a, b); });
  return sums;
}

}  // namespace credence::numeric
