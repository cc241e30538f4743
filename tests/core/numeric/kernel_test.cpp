#include "core/numeric/kernel.h"

#include <cmath>

#include "core/base/random.h"
#include "tests/core/support/harness.h"

namespace credence::numeric {
namespace {

std::vector<float> Values(const Kernel& kernel, const Matrix<float>& queries,
                          const Matrix<float>& rows, size_t numeric) {
  std::vector<float> values(queries.Rows() * rows.Rows());
  KernelValues(kernel, queries.Values(), PackedRows<float>(rows, numeric), values);
  return values;
}

Matrix<float> OneRow(std::vector<float> values) {
  Matrix<float> row(0, values.size());
  row.AppendRow(values);
  return row;
}

TEST(Kernel, FollowsEachFormula) {
  // x.y = 0.5 - 2 + 0.5 for the equal level, and |x - y|^2 = 0.25 + 9 + 1 for the unequal one.
  const Matrix<float> x = OneRow({1, 2, 3, 0});
  const Matrix<float> y = OneRow({0.5, -1, 3, 1});
  const auto value = [&](KernelKind kind) { return Values({kind, 0.25, 0.75, 3}, x, y, 2)[0]; };
  EXPECT_FLOAT_EQ(value(KernelKind::kLinear), -1);
  EXPECT_FLOAT_EQ(value(KernelKind::kGaussian), std::exp(-10.25F / 4));
  EXPECT_FLOAT_EQ(value(KernelKind::kPolynomial), 0.125);
  EXPECT_FLOAT_EQ(value(KernelKind::kTanh), std::tanh(0.5F));
  EXPECT_FLOAT_EQ(value(KernelKind::kCustom), std::tanh(0.5F) * std::tanh(0.5F) - 1);
}

TEST(Kernel, TheCustomOneIsNotPositiveSemiDefinite) {
  Matrix<float> points(2, 1, 1);
  points(1, 0) = 2;
  const Kernel kernel{.kind = KernelKind::kCustom};
  const std::vector<float> k = Values(kernel, points, points, 1);
  EXPECT_NEAR(k[0] * k[3] - k[1] * k[2], -0.683, 1e-3);
  EXPECT_FALSE(kernel.IsMercer());
}

TEST(Kernel, AValueIsTheSameInAnyBatch) {
  Random random(1);
  Matrix<float> rows(11, 3);
  for (float& value : rows.Values()) value = static_cast<float>(random.Normal());
  for (size_t kind = 0; kind < kKernelNames.size(); ++kind) {
    const Kernel kernel{static_cast<KernelKind>(kind), 0.7F, 0.1F, 4};
    const std::vector<float> all = Values(kernel, rows, rows, 3);
    for (size_t i = 0; i < rows.Rows(); ++i) {
      const std::vector<float> alone =
          Values(kernel, rows, OneRow({rows.Row(i).begin(), rows.Row(i).end()}), 3);
      for (size_t q = 0; q < rows.Rows(); ++q) ASSERT_EQ(alone[q], all[q * rows.Rows() + i]);
    }
  }
}

TEST(Kernel, StaysFiniteOnTheLargestInputs) {
  for (size_t kind = 0; kind < kKernelNames.size(); ++kind) {
    const Kernel kernel{static_cast<KernelKind>(kind), 1e12F, 0, Kernel::kMaxDegree};
    EXPECT_LE(std::abs(Values(kernel, OneRow({1e15F}), OneRow({-1e15F}), 1)[0]), 1e30F) << kind;
  }
}

}  // namespace
}  // namespace credence::numeric
