// The features in which a machine's planes are linear.
#pragma once

#include <cstddef>
#include <cstdint>
#include <span>
#include <vector>

#include "core/base/matrix.h"
#include "core/learn/learner.h"
#include "core/numeric/kernel.h"

namespace credence::learn::svm {

// Rows are mapped this many at a time.
inline constexpr size_t kBlockRows = 128;

// Whether the features are the columns themselves, with one for each level of a nominal column.
// That is so for the linear kernel unless there would be thousands. Otherwise they are the kernel's
// values at some basis rows.
bool IsDirect(const numeric::Kernel& kernel, const FeatureLayout& layout);

// How many features the columns themselves make.
size_t DirectWidth(const FeatureLayout& layout);

// These rows of `table`, laid out for MapRows.
numeric::PackedRows<float> PackRows(const Matrix<float>& table, std::span<const uint32_t> rows,
                                    const FeatureLayout& layout);

// A column for each of the rows. It holds their features, and then a 1 for the bias.
Matrix<float> MapRows(const numeric::PackedRows<float>& rows, const numeric::Kernel& kernel,
                      const Matrix<float>& basis, const FeatureLayout& layout);

// bias + the sum of weights[i] x feature terms[i].
struct Plane {
  uint32_t kernel = 0;  // Its place in the machine's list.
  std::vector<uint32_t> terms = {};
  std::vector<double> weights = {};
  double bias = 0;

  // Writes its value for each column of MapRows' result.
  void Evaluate(const Matrix<float>& mapped, std::span<double> out) const;
};

}  // namespace credence::learn::svm
