// Arrays in a saved model: base64 of their little-endian bytes, so that they load bit for bit.
// T is float, double, uint32_t, int32_t, uint16_t or uint8_t.
#pragma once

#include <cstdint>
#include <ranges>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "core/base/json_fwd.h"
#include "core/base/matrix.h"

namespace credence::learn {

inline constexpr size_t kAnyCount = SIZE_MAX;

// Throws Error(kBadInput), which calls the model file damaged and names `what`, unless it holds.
void RequireIntact(bool holds, std::string_view what);

std::string EncodeBase64(std::span<const std::byte> bytes);

// For a matrix, save its Values().
template <std::ranges::contiguous_range Range>
std::string SaveArray(const Range& values) {
  return EncodeBase64(std::as_bytes(std::span(values)));
}

// These throw Error(kBadInput) if the size is not as given, or if a number is not finite.
template <typename T>
std::vector<T> LoadArray(const Json& saved, size_t count = kAnyCount);
template <typename T>
Matrix<T> LoadMatrix(const Json& saved, size_t columns, size_t rows = kAnyCount);

// LoadArray<uint32_t>, which also checks that each value is below `bound`.
std::vector<uint32_t> LoadIndices(const Json& saved, size_t bound, size_t count = kAnyCount);

}  // namespace credence::learn
