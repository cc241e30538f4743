// Order statistics. No value may be NaN.
#pragma once

#include <cstdint>
#include <span>
#include <vector>

namespace credence::numeric {

// The value below which `share` of the ascending, non-empty values lie, interpolated as NumPy and R
// do by default.
double Quantile(std::span<const double> sorted, double share);

// Of at least one value, in any order. O(n).
double Median(std::vector<double> values);

// The positions of the values in ascending order; equal values keep their order. O(n).
std::vector<uint32_t> SortedOrder(std::span<const double> values);

// The positions of the `count` largest values, largest first. Of equals, the earlier comes first.
std::vector<uint32_t> Largest(std::span<const double> values, size_t count);

}  // namespace credence::numeric
