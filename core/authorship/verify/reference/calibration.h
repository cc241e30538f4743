// From measures of likeness to a likelihood ratio.
#pragma once

#include <optional>
#include <span>
#include <vector>

#include "core/authorship/verify/verdict.h"
#include "core/base/context.h"

namespace credence::authorship {

// Log odds at an even prior: a weighted sum of measures, each held within four deviations of its
// centre.
struct Scale {
  std::vector<double> centres;
  std::vector<double> deviations;
  std::vector<double> weights;  // For each deviation.
  double intercept = 0;
  double least_ratio = 1;  // As in Weight::Of.
  double most_ratio = 1;

  [[nodiscard]] double Standard(size_t measure, double value) const;
  [[nodiscard]] double Support(size_t measure, double value) const {
    return weights[measure] * Standard(measure, value);
  }
  [[nodiscard]] double LogRatio(std::span<const double> measures) const;
  [[nodiscard]] Weight Weigh(std::span<const double> measures) const {
    return Weight::Of(LogRatio(measures), least_ratio, most_ratio);
  }
};

struct Example {
  std::vector<double> measures;  // Each higher for the same author.
  bool same = false;
  Origins origins;
};

inline constexpr size_t kFewestOfEachKind = 8;

// Logistic regression on the examples that share no text with `judged`, or nothing if too few are
// left. `ridge` draws the weights towards being equal, which a hundred examples cannot improve on
// much. A ratio is capped at 100, and at the number of examples of the rarer kind.
std::optional<Scale> FitScale(std::span<const Example> examples, const Origins& judged,
                              double ridge = 8);

// Judges each example by a scale fitted without it and without those that share a text with it.
TrackRecord CrossValidate(std::span<const Example> examples, const Context& context);

}  // namespace credence::authorship
