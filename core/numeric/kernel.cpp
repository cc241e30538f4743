#include "core/numeric/kernel.h"

#include <algorithm>

#include "core/numeric/tiles_kernel.h"

namespace credence::numeric {
namespace {

using Floats = Lanes<float>;

// The last few values go through the same vector code, so that no result depends on its place.
template <typename Function>
[[gnu::noinline]] void Transform(std::span<float> values, Function function) {
  const size_t whole = values.size() - values.size() % Floats::size;
  float* const data = values.data();
  for (size_t i = 0; i < whole; i += Floats::size) {
    function(Floats::load_unaligned(data + i)).store_unaligned(data + i);
  }
  std::array<float, Floats::size> rest = {};
  std::ranges::copy(values.subspan(whole), rest.begin());
  function(Floats::load_unaligned(rest.data())).store_unaligned(rest.data());
  std::copy_n(rest.begin(), values.size() - whole, data + whole);
}

Floats Limit(Floats values) {
  return xsimd::min(xsimd::max(values, Floats(-1e30F)), Floats(1e30F));
}

Floats Power(Floats base, int degree) {
  Floats power = base;
  for (int i = 1; i < degree; ++i) power *= base;
  return power;
}

}  // namespace

void KernelValues(const Kernel& kernel, std::span<const float> queries,
                  const PackedRows<float>& rows, std::span<float> out) {
  const Floats gamma(kernel.gamma);
  if (kernel.kind == KernelKind::kGaussian) {
    SquaredDistances<float>(queries, rows, 0, rows.Rows(), out.data(), rows.Rows());
    Transform(out, [=](Floats distance) { return xsimd::exp(-gamma * distance); });
    return;
  }
  DotProducts<float>(queries, rows, 0, rows.Rows(), out.data(), rows.Rows());
  const auto affine = [=, offset = Floats(kernel.offset)](Floats dot) {
    return gamma * dot + offset;
  };
  if (kernel.kind == KernelKind::kPolynomial) {
    Transform(out, [=](Floats dot) { return Limit(Power(affine(dot), kernel.degree)); });
  } else if (kernel.kind == KernelKind::kTanh) {
    Transform(out, [=](Floats dot) { return xsimd::tanh(affine(dot)); });
  } else if (kernel.kind == KernelKind::kCustom) {
    Transform(out, [=](Floats dot) { return Limit(Power(xsimd::tanh(affine(dot)), 2) + dot); });
  } else {
    Transform(out, [](Floats dot) { return Limit(dot); });
  }
}

}  // namespace credence::numeric
