// Columns derived from correlated ones.
#pragma once

#include <cstdint>
#include <vector>

#include "core/base/context.h"
#include "core/base/json_fwd.h"
#include "core/base/matrix.h"

namespace credence::learn::ensemble {

// Columns that say how correlated columns depart from each other. Neither a tree, which reads one
// column at a time, nor a distance, which the shared trend swamps, sees that well. They are the
// ratio of each non-negative column to the two that it follows most closely, and what remains of
// each column after a ridge regression on all the others. Labels play no part.
class Contrasts {
 public:
  Contrasts() = default;  // None.

  // `ranks` is `raw` after quantile scaling. There are none for one numeric column, or hundreds.
  Contrasts(const Matrix<float>& raw, const Matrix<float>& ranks, size_t numeric,
            const Context& context);

  [[nodiscard]] size_t Count() const { return pairs_.size() / 2 + residuals_.Rows(); }

  [[nodiscard]] Matrix<float> Apply(const Matrix<float>& raw, const Matrix<float>& ranks,
                                    const Context& context) const;

  [[nodiscard]] Json Save() const;
  static Contrasts Load(const Json& saved, size_t numeric);

 private:
  std::vector<uint32_t> pairs_;  // Numerator and denominator, in turn.
  std::vector<float> shifts_;    // For each column, its least positive value; keeps ratios finite.
  Matrix<float> residuals_;      // Each row weighs the stretched ranks.
};

}  // namespace credence::learn::ensemble
