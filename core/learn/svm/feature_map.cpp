#include "core/learn/svm/feature_map.h"

#include <algorithm>
#include <numbers>

namespace credence::learn::svm {
namespace {

constexpr size_t kMaxDirectWidth = 2048;

// Gives the products of tiles.h, where equal levels count 1/2.
constexpr float kLevelMark = std::numbers::sqrt2_v<float> / 2;

Matrix<float> SpellOut(const numeric::PackedRows<float>& rows, const FeatureLayout& layout) {
  Matrix<float> mapped(DirectWidth(layout) + 1, rows.Rows());
  size_t feature = 0;
  for (; feature < layout.numeric; ++feature) {
    for (size_t row = 0; row < rows.Rows(); ++row) mapped(feature, row) = rows(row, feature);
  }
  size_t column = layout.numeric;
  for (const uint32_t levels : layout.levels) {
    for (size_t row = 0; row < rows.Rows(); ++row) {
      const auto level = static_cast<uint32_t>(rows(row, column));
      if (level < levels) mapped(feature + level, row) = kLevelMark;
    }
    feature += levels;
    ++column;
  }
  return mapped;
}

}  // namespace

size_t DirectWidth(const FeatureLayout& layout) {
  size_t width = layout.numeric;
  for (const uint32_t levels : layout.levels) width += levels;
  return width;
}

bool IsDirect(const numeric::Kernel& kernel, const FeatureLayout& layout) {
  return kernel.kind == numeric::KernelKind::kLinear && DirectWidth(layout) <= kMaxDirectWidth;
}

numeric::PackedRows<float> PackRows(const Matrix<float>& table, std::span<const uint32_t> rows,
                                    const FeatureLayout& layout) {
  return {TakeRows(table, rows), layout.numeric};
}

Matrix<float> MapRows(const numeric::PackedRows<float>& rows, const numeric::Kernel& kernel,
                      const Matrix<float>& basis, const FeatureLayout& layout) {
  Matrix<float> mapped;
  if (IsDirect(kernel, layout)) {
    mapped = SpellOut(rows, layout);
  } else {
    mapped = Matrix<float>(basis.Rows() + 1, rows.Rows());
    numeric::KernelValues(kernel, basis.Values(), rows,
                          mapped.Values().first(basis.Rows() * rows.Rows()));
  }
  std::ranges::fill(mapped.Row(mapped.Rows() - 1), 1.0F);
  return mapped;
}

void Plane::Evaluate(const Matrix<float>& mapped, std::span<double> out) const {
  std::ranges::fill(out, bias);
  for (size_t i = 0; i < terms.size(); ++i) {
    const float* const feature = mapped.Row(terms[i]).data();
    const double weight = weights[i];
    for (size_t row = 0; row < out.size(); ++row) out[row] += weight * feature[row];
  }
}

}  // namespace credence::learn::svm
