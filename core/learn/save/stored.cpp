#include "core/learn/save/stored.h"

#include <algorithm>
#include <array>
#include <bit>
#include <cmath>

#include "core/base/error.h"
#include "core/base/format.h"
#include "core/base/json.h"

namespace credence::learn {
namespace {

static_assert(std::endian::native == std::endian::little);

constexpr std::string_view kDigits =
    "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/";
constexpr uint8_t kNoDigit = 64;

constexpr std::array<uint8_t, 256> kDigitValues = [] {
  std::array<uint8_t, 256> values = {};
  values.fill(kNoDigit);
  for (size_t value = 0; value < kDigits.size(); ++value) {
    values[static_cast<uint8_t>(kDigits[value])] = static_cast<uint8_t>(value);
  }
  return values;
}();

// `bytes` has room for exactly the bytes that the digits spell.
void DecodeBase64(std::string_view digits, std::span<std::byte> bytes) {
  uint32_t bits = 0;
  uint32_t held = 0;
  uint32_t seen = 0;
  auto out = bytes.begin();
  for (const char digit : digits) {
    const uint8_t value = kDigitValues[static_cast<uint8_t>(digit)];
    seen |= value;
    bits = bits << 6 | value;
    held += 6;
    if (held >= 8) *out++ = static_cast<std::byte>(bits >> (held -= 8));
  }
  RequireIntact(seen < kNoDigit, "an array is not base64");
}

}  // namespace

void RequireIntact(bool holds, std::string_view what) {
  if (holds) return;
  throw BadInput(Format("The model file is damaged: {}. Use another copy, or train again.", what));
}

std::string EncodeBase64(std::span<const std::byte> bytes) {
  std::string text((bytes.size() + 2) / 3 * 4, '=');
  uint32_t bits = 0;
  uint32_t held = 0;
  auto out = text.begin();
  for (const std::byte byte : bytes) {
    bits = bits << 8 | static_cast<uint8_t>(byte);
    for (held += 8; held >= 6;) *out++ = kDigits[bits >> (held -= 6) & 63];
  }
  if (held > 0) *out = kDigits[bits << (6 - held) & 63];
  return text;
}

template <typename T>
std::vector<T> LoadArray(const Json& saved, size_t count) {
  RequireIntact(saved.is_string(), "an array is missing");
  std::string_view digits = saved.get_ref<const std::string&>();
  digits = digits.substr(0, digits.find_last_not_of('=') + 1);
  const size_t bytes = digits.size() / 4 * 3 + digits.size() % 4 * 3 / 4;
  RequireIntact(bytes % sizeof(T) == 0 && (count == kAnyCount || count == bytes / sizeof(T)),
                "an array has the wrong size");
  std::vector<T> values(bytes / sizeof(T));
  DecodeBase64(digits, std::as_writable_bytes(std::span(values)));
  if constexpr (std::is_floating_point_v<T>) {
    RequireIntact(std::ranges::all_of(values, [](T value) { return std::isfinite(value); }),
                  "a number is not finite");
  }
  return values;
}

template <typename T>
Matrix<T> LoadMatrix(const Json& saved, size_t columns, size_t rows) {
  const std::vector<T> values = LoadArray<T>(saved);
  if (rows == kAnyCount) rows = columns == 0 ? 0 : values.size() / columns;
  RequireIntact(static_cast<uint64_t>(rows) * columns == values.size(),
                "a matrix has the wrong size");
  Matrix<T> matrix(rows, columns);
  std::ranges::copy(values, matrix.Values().begin());
  return matrix;
}

std::vector<uint32_t> LoadIndices(const Json& saved, size_t bound, size_t count) {
  std::vector<uint32_t> indices = LoadArray<uint32_t>(saved, count);
  RequireIntact(indices.empty() || std::ranges::max(indices) < bound, "an index is out of range");
  return indices;
}

template std::vector<float> LoadArray(const Json&, size_t);
template std::vector<double> LoadArray(const Json&, size_t);
template std::vector<uint32_t> LoadArray(const Json&, size_t);
template std::vector<int32_t> LoadArray(const Json&, size_t);
template std::vector<uint16_t> LoadArray(const Json&, size_t);
template std::vector<uint8_t> LoadArray(const Json&, size_t);
template Matrix<float> LoadMatrix(const Json&, size_t, size_t);
template Matrix<double> LoadMatrix(const Json&, size_t, size_t);

}  // namespace credence::learn
