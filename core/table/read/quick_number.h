// The fast path for numbers, which parses in place before the cell's end is known.
#pragma once

#include <fast_float/fast_float.h>

#include <array>
#include <cmath>
#include <cstdint>

namespace credence::table::reading {

// Parses the number at `at` and returns its end, or null where Block::SetNumber must decide.
// The text has a line end before `end`.
[[gnu::always_inline]] inline const char* QuickNumber(const char* at, const char* end, char decimal,
                                                      double& value) {
  // Signed powers of ten: a random sign would defeat the branch predictor.
  static constexpr auto kDivisors = [] {
    std::array<double, 32> divisors = {1, -1};
    for (size_t index = 2; index < divisors.size(); ++index)
      divisors[index] = 10 * divisors[index - 2];
    return divisors;
  }();
  const size_t negative = *at == '-' ? 1 : 0;
  const char* first = at + negative;
  const char* stop = first;
  uint64_t digits = 0;
  const auto read_digits = [&] {
    const char* start = stop;
    for (uint8_t digit = 0; (digit = *stop - '0') <= 9; ++stop) digits = 10 * digits + digit;
    return static_cast<size_t>(stop - start);
  };
  const size_t whole = read_digits();
  size_t places = 0;
  if (*stop == decimal) {
    ++stop;
    places = read_digits();
  } else if (whole > 1 && *first == '0') {
    return nullptr;
  }
  const size_t count = whole + places;
  if (count == 0) return nullptr;
  // Up to 15 digits and their power of ten are exact, so one division rounds correctly (Clinger).
  if (count <= 15 && (*stop | 0x20) != 'e') {
    value = static_cast<double>(static_cast<int64_t>(digits)) / kDivisors[2 * places + negative];
    return stop;
  }
  const auto [next, error] = fast_float::from_chars_advanced(
      at, end, value, fast_float::parse_options(fast_float::chars_format::general, decimal));
  return error == std::errc() && std::abs(value) < 0x1p53 ? next : nullptr;
}

}  // namespace credence::table::reading
