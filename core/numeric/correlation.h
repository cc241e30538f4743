// Correlation between two lists of equal length, in which no value is NaN. Each coefficient is
// undefined, and absent, where either list is constant.
#pragma once

#include <optional>
#include <span>
#include <vector>

namespace credence::numeric {

// Ranks from 1; equal values share the mean of theirs.
std::vector<double> MeanRanks(std::span<const double> values);

std::optional<double> Pearson(std::span<const double> x, std::span<const double> y);
std::optional<double> Spearman(std::span<const double> x, std::span<const double> y);

// Kendall's tau-b, which allows for ties. O(n log n).
std::optional<double> Kendall(std::span<const double> x, std::span<const double> y);

}  // namespace credence::numeric
