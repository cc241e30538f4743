// From a table's cells to the matrix of floats that learners take, before scaling.
#pragma once

#include <cstdint>
#include <span>
#include <vector>

#include "core/base/context.h"
#include "core/base/json_fwd.h"
#include "core/base/matrix.h"
#include "core/learn/learner.h"
#include "core/learn/prepare/matching.h"
#include "core/table/table.h"

namespace credence::learn {

// How one column is encoded.
struct Feature {
  table::ColumnSpec column = {};

  // Encoded: the median, or the commonest level. It stands in for a missing value.
  float typical = 0;

  // A number becomes (x - origin) x factor. These are 0 and 1 unless floats could not tell the
  // column's values apart. Infinities become the ends of the training range, `low` and `high`.
  double origin = 0;
  double factor = 1;
  float low = 0;
  float high = 0;

  // The categories that training saw. Among them is "" if it saw a missing one.
  NameIndex levels = {};

  [[nodiscard]] bool IsUnseen(float encoded) const {
    return column.kind == table::ColumnKind::kText && encoded == static_cast<float>(levels.size());
  }
};

class Encoder {
 public:
  // Learns from these rows of these columns.
  Encoder(const table::Table& table, std::span<const uint32_t> columns,
          std::span<const uint32_t> rows, const Context& context);

  // In the order of the matrix's columns: numeric first.
  [[nodiscard]] const std::vector<Feature>& Features() const { return features_; }
  [[nodiscard]] std::vector<table::ColumnSpec> Specs() const;
  [[nodiscard]] FeatureLayout Layout() const;

  // `table` has the columns of Specs(), as MatchColumns gives them, and may have others.
  [[nodiscard]] Matrix<float> Encode(const table::Table& table, std::span<const uint32_t> rows,
                                     const Context& context) const;

  // The reverse of Encode, with numbers rounded to six digits. An unseen category is missing.
  [[nodiscard]] table::Table Decode(const Matrix<float>& encoded) const;

  [[nodiscard]] Json Save() const;
  static Encoder Load(const Json& saved);

 private:
  Encoder() = default;

  std::vector<Feature> features_;
};

}  // namespace credence::learn
