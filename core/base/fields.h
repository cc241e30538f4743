// Types that say how a field crosses into JavaScript, where its plain C++ type would not.
#pragma once

#include <optional>
#include <utility>
#include <vector>

namespace credence::inline base {

// NaN where it is undefined, which crosses as null.
using MaybeNumber = double;

// Crosses as null where a std::optional would be left out.
template <typename T>
using Nullable = std::optional<T>;

// Bulk numbers, which cross as one typed array.
template <typename T>
struct Packed : std::vector<T> {
  using std::vector<T>::vector;
  // NOLINTNEXTLINE(google-explicit-constructor)
  Packed(std::vector<T> values) : std::vector<T>(std::move(values)) {}
};

}  // namespace credence::inline base
