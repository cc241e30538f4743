// Kernel functions between many rows at once.
#pragma once

#include <array>
#include <span>
#include <string_view>

#include "core/numeric/tiles.h"

namespace credence::numeric {

// With t = gamma x.y + offset:
enum class KernelKind {
  kLinear,      // x.y
  kGaussian,    // exp(-gamma |x - y|^2)
  kPolynomial,  // t^degree
  kTanh,        // tanh(t)
  kCustom,      // tanh(t)^2 + x.y (Mohammadi and Zare Chahooki, equation 6)
};

// In the order of KernelKind.
inline constexpr std::array<std::string_view, 5> kKernelNames = {"linear", "gaussian", "polynomial",
                                                                 "tanh", "custom"};

struct Kernel {
  static constexpr int kMaxDegree = 10;

  KernelKind kind = KernelKind::kGaussian;
  float gamma = 1;  // Above 0.
  float offset = 0;
  int degree = 3;  // From 1 to kMaxDegree.

  // Whether every matrix of its values is positive semi-definite. The custom kernel's are not,
  // although its paper says so: the scalars 1 and 2 give a determinant of -0.683.
  [[nodiscard]] bool IsMercer() const {
    return kind == KernelKind::kLinear || kind == KernelKind::kGaussian ||
           (kind == KernelKind::kPolynomial && offset >= 0);
  }

  bool operator==(const Kernel&) const = default;
};

// Writes the kernel of query q and packed row r to out[q * rows.Rows() + r]. Nominal columns count
// as in tiles.h. Values are cut off at 1e30 in size, and are the same, bit for bit, in any batch.
// Runs on the calling thread and does not poll.
void KernelValues(const Kernel& kernel, std::span<const float> queries,
                  const PackedRows<float>& rows, std::span<float> out);

}  // namespace credence::numeric
