// When votes were cast.
#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "core/base/context.h"
#include "core/table/table.h"

namespace credence::fusion {

// How to read 03/04/2024.
enum class DateOrder { kDayFirst, kMonthFirst };

// Seconds since 1970 in UTC. Reads ISO 8601, dates with slashes, dots or English month names, 12
// and 24 hour clocks, zones, and Unix time in seconds down to nanoseconds. Any smaller number is
// taken as it is.
std::optional<double> ParseTimestamp(std::string_view text, DateOrder order);

// Earlier than any time.
inline constexpr double kNoTime = -1e18;

struct Timestamps {
  std::vector<double> seconds;  // For each level of the column, or kNoTime.
  std::string fault;            // Why they cannot be relied on to order votes, if so.
  std::string option;           // The option that settles the fault.
};

// Without `order`, takes the one under which every date of the text column exists.
Timestamps ReadTimestamps(const table::Column& column, std::optional<DateOrder> order,
                          const Context& context);

}  // namespace credence::fusion
