// Putting numeric columns on one scale.
#pragma once

#include <span>
#include <string_view>

#include "core/base/context.h"
#include "core/base/json_fwd.h"
#include "core/base/matrix.h"

namespace credence::learn {

// Scales the first `numeric` columns of a matrix of finite values, and leaves the rest alone.
class Scaler {
 public:
  // `scaling` is one of PipelineDefaults::scaling. Quantiles come from about 1,000 rows.
  Scaler(std::string_view scaling, const Matrix<float>& training, size_t numeric,
         const Context& context);

  void Apply(Matrix<float>& features, const Context& context) const;

  // The reverse of Apply, as far as there is one: a row of unit length stays so.
  void Restore(std::span<float> row) const;

  [[nodiscard]] Json Save() const;
  static Scaler Load(const Json& saved, size_t numeric);

 private:
  enum class Kind { kNone, kUnitRows, kLinear, kRanks };

  Scaler() = default;

  Kind kind_ = Kind::kNone;
  size_t numeric_ = 0;
  // One row for each numeric column. kLinear: its origin and factor. kRanks: ascending knots.
  Matrix<float> knots_;
  Matrix<float> ranks_;  // kRanks: what each knot becomes.
};

}  // namespace credence::learn
