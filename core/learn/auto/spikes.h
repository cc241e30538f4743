// Columns that mark one oddly common value of another.
#pragma once

#include <cstdint>
#include <span>
#include <vector>

#include "core/base/context.h"
#include "core/base/json_fwd.h"
#include "core/base/matrix.h"

namespace credence::learn::ensemble {

// A value inside a column's range that is far commoner than its neighbours is seldom a measurement.
// It is a form's default, or the median that stands in for a missing value, and that a value is
// missing often tells of the class. No one threshold sets such rows apart, so a column of 0 and 1
// does. Labels play no part.
class Spikes {
 public:
  Spikes() = default;  // None.

  // At most one for each of the first `numeric` columns.
  Spikes(const Matrix<float>& raw, size_t numeric, const Context& context);

  [[nodiscard]] size_t Count() const { return columns_.size(); }

  // Writes Count() marks for one row.
  void Mark(std::span<const float> raw, std::span<float> marks) const;

  [[nodiscard]] Json Save() const;
  static Spikes Load(const Json& saved, size_t numeric);

 private:
  std::vector<uint32_t> columns_;
  std::vector<float> values_;
};

}  // namespace credence::learn::ensemble
