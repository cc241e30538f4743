#include "core/learn/svm/gamma.h"

#include <algorithm>

namespace credence::learn::svm {
namespace {

// Half the mean squared distance between two rows.
double TotalVariance(const Examples& examples) {
  const auto& [numeric, levels] = examples.layout;
  const Matrix<float>& features = examples.features;
  const auto rows = static_cast<double>(features.Rows());
  std::vector<double> sums(numeric);
  std::vector<double> squares(numeric);
  for (size_t row = 0; row < features.Rows(); ++row) {
    for (size_t j = 0; j < numeric; ++j) {
      const double shifted = double{features(row, j)} - features(0, j);
      sums[j] += shifted;
      squares[j] += shifted * shifted;
    }
  }
  double variance = 0;
  for (size_t j = 0; j < numeric; ++j) variance += (squares[j] - sums[j] * sums[j] / rows) / rows;
  for (size_t j = 0; j < levels.size(); ++j) {
    std::vector<double> counts(levels[j] + 1);
    for (size_t row = 0; row < features.Rows(); ++row) {
      ++counts[static_cast<size_t>(features(row, numeric + j))];
    }
    for (const double count : counts) variance += count / rows * (1 - count / rows) / 2;
  }
  return variance;
}

}  // namespace

double AutomaticGamma(numeric::KernelKind kind, const Examples& examples) {
  if (kind != numeric::KernelKind::kGaussian)
    return 1.0 / static_cast<double>(examples.layout.Columns());
  return 0.75 / std::max(TotalVariance(examples), 1e-30);
}

}  // namespace credence::learn::svm
