#include "core/fusion/read/timestamp.h"

#include <algorithm>
#include <array>
#include <chrono>
#include <cmath>
#include <utility>

#include "core/base/format.h"
#include "core/numeric/quantile.h"
#include "core/table/cells.h"

namespace credence::fusion {
namespace {

constexpr std::array<std::string_view, 12> kMonths = {"jan", "feb", "mar", "apr", "may", "jun",
                                                      "jul", "aug", "sep", "oct", "nov", "dec"};
constexpr std::array<std::string_view, 12> kFillers = {"mon", "tue", "wed", "thu", "fri", "sat",
                                                       "sun", "st",  "nd",  "rd",  "th",  "at"};
constexpr std::array<std::pair<std::string_view, int>, 13> kZoneHours = {{{"utc", 0},
                                                                          {"gmt", 0},
                                                                          {"bst", 1},
                                                                          {"cet", 1},
                                                                          {"cest", 2},
                                                                          {"est", -5},
                                                                          {"edt", -4},
                                                                          {"cst", -6},
                                                                          {"cdt", -5},
                                                                          {"mst", -7},
                                                                          {"mdt", -6},
                                                                          {"pst", -8},
                                                                          {"pdt", -7}}};

bool IsDigit(char c) { return c >= '0' && c <= '9'; }
bool IsLetter(char c) { return (c | 0x20) >= 'a' && (c | 0x20) <= 'z'; }

// Collects the parts of a date and a time of day, in whatever order they come.
class Scanner {
 public:
  explicit Scanner(std::string_view text) : left_(text.substr(0, text.find_first_of("(["))) {}

  std::optional<double> Read(DateOrder order) {
    while (valid_ && !left_.empty()) {
      const char next = left_.front();
      if (IsDigit(next)) {
        ReadDigits();
      } else if (IsLetter(next)) {
        ReadWord();
      } else if ((next == '+' || next == '-') && has_clock_ && IsComplete()) {
        ReadOffset();
      } else {
        dotted_ |= next == '.';
        left_.remove_prefix(1);
      }
    }
    if (!valid_ || (parts_ == 0 && !has_clock_)) return std::nullopt;
    const std::optional<int> days = parts_ == 0 ? 0 : Days(order);
    if (!days) return std::nullopt;
    return 86400.0 * *days + 3600 * hour_ + seconds_ - offset_;
  }

 private:
  struct Number {
    int value = 0;
    int digits = 0;
  };

  [[nodiscard]] bool IsComplete() const { return parts_ == (month_ == 0 ? 3 : 2); }

  bool Skip(char mark) {
    const bool found = left_.starts_with(mark);
    if (found) left_.remove_prefix(1);
    return found;
  }

  // Digits past the ninth are dropped.
  Number TakeNumber() {
    Number number;
    for (; !left_.empty() && IsDigit(left_.front()); left_.remove_prefix(1)) {
      if (number.digits < 9) number = {10 * number.value + left_.front() - '0', number.digits + 1};
    }
    return number;
  }

  void SetClock(int hour, int minute, int second) {
    valid_ &= !has_clock_ && hour <= 24 && minute < 60 && second <= 60;
    has_clock_ = true;
    hour_ = hour;
    seconds_ = 60.0 * minute + second;
    if (Skip('.') || Skip(',')) {
      const Number fraction = TakeNumber();
      seconds_ += fraction.value / std::pow(10, fraction.digits);
    }
  }

  void ReadDigits() {
    const Number number = TakeNumber();
    const int value = number.value;
    if (Skip(':')) {
      const int minute = TakeNumber().value;
      SetClock(value, minute, Skip(':') ? TakeNumber().value : 0);
    } else if (IsComplete() && number.digits == 6) {
      SetClock(value / 10000, value / 100 % 100, value % 100);
    } else if (parts_ == 0 && number.digits == 8) {
      date_ = {{{value / 10000, 4}, {value / 100 % 100, 2}, {value % 100, 2}}};
      parts_ = 3;
    } else if (IsComplete() || parts_ == 3 || number.digits > 4) {
      valid_ = false;
    } else {
      date_[parts_++] = number;
    }
  }

  void ReadOffset() {
    const int sign = left_.front() == '-' ? -1 : 1;
    left_.remove_prefix(1);
    const Number number = TakeNumber();
    const bool joined = number.digits == 4;
    const double minutes = joined ? number.value % 100 : (Skip(':') ? TakeNumber().value : 0);
    offset_ = sign * (3600.0 * (joined ? number.value / 100 : number.value) + 60 * minutes);
  }

  void ReadWord() {
    std::string word;
    for (; !left_.empty() && IsLetter(left_.front()); left_.remove_prefix(1)) {
      word += static_cast<char>(left_.front() | 0x20);
    }
    if (word == "t" || word == "z") return;  // Of ISO 8601.
    const std::string_view stem = std::string_view(word).substr(0, 3);
    const auto month = std::ranges::find(kMonths, stem);
    const auto zone = std::ranges::find(kZoneHours, word, [](const auto& it) { return it.first; });
    if (word == "am" || word == "pm") {
      hour_ = hour_ % 12 + (word == "pm" ? 12 : 0);
    } else if (month != kMonths.end()) {
      month_ = static_cast<int>(month - kMonths.begin()) + 1;
    } else if (zone != kZoneHours.end()) {
      offset_ = 3600.0 * zone->second;
    } else {
      valid_ &= std::ranges::contains(kFillers, stem);
    }
  }

  [[nodiscard]] std::optional<int> Days(DateOrder order) const {
    if (!IsComplete()) return std::nullopt;
    const bool year_first = date_[0].digits == 4;
    const Number year = year_first ? date_[0] : date_[parts_ - 1];
    int month = month_;
    int day = date_[year_first ? parts_ - 1 : 0].value;
    if (month == 0) {
      month = date_[1].value;
      if (!year_first && !dotted_ && order == DateOrder::kMonthFirst) std::swap(day, month);
    }
    if (month > 12 || day > 31) return std::nullopt;
    const int century = year.digits > 2 ? 0 : (year.value < 70 ? 2000 : 1900);
    const auto date = std::chrono::year(century + year.value) / month / day;
    if (!date.ok()) return std::nullopt;
    return static_cast<int>(std::chrono::sys_days(date).time_since_epoch().count());
  }

  std::string_view left_;
  std::array<Number, 3> date_;
  int parts_ = 0;
  int month_ = 0;  // Where it was given by name.
  int hour_ = 0;
  double seconds_ = 0;
  double offset_ = 0;
  bool has_clock_ = false;
  bool dotted_ = false;  // 03.04.2024 always has its day first.
  bool valid_ = true;
};

// A level that cannot be read is kNoTime, and the first such is `unread`.
struct Reading {
  std::vector<double> seconds;
  std::optional<uint32_t> unread;
};

// Or with a Unix time. Then the order of day and month is not in question.
bool StartWithYears(const Dictionary& levels) {
  for (uint32_t level = 0; level < levels.size(); ++level) {
    const std::string_view text = levels[level];
    if (text.size() < 4 || !std::ranges::all_of(text.substr(0, 4), IsDigit)) return false;
  }
  return true;
}

Reading ReadLevels(const Dictionary& levels, DateOrder order, const Context& context) {
  Reading reading = {std::vector<double>(levels.size()), std::nullopt};
  ParallelFor(context, levels.size(), 8192, [&](size_t begin, size_t end) {
    for (auto level = static_cast<uint32_t>(begin); level < end; ++level) {
      reading.seconds[level] = ParseTimestamp(levels[level], order).value_or(kNoTime);
    }
  });
  for (uint32_t level = 0; level < levels.size() && !reading.unread; ++level) {
    const bool blank = levels[level] == "-" || table::IsMissingMark(levels[level]);
    if (reading.seconds[level] == kNoTime && !blank) reading.unread = level;
  }
  return reading;
}

}  // namespace

std::optional<double> ParseTimestamp(std::string_view text, DateOrder order) {
  if (text.contains(':')) return Scanner(text).Read(order);
  for (const char decimal : {'.', ','}) {
    std::optional<double> number = table::ParseNumber(text, decimal);
    if (!number) continue;
    if (!std::isfinite(*number) || *number <= kNoTime) return std::nullopt;
    while (*number > 1e11) *number /= 1000;
    return number;
  }
  return Scanner(text).Read(order);
}

Timestamps ReadTimestamps(const table::Column& column, std::optional<DateOrder> order,
                          const Context& context) {
  const Dictionary& levels = column.levels;
  Reading reading = ReadLevels(levels, order.value_or(DateOrder::kDayFirst), context.Part(0.5));
  if (!order && !StartWithYears(levels)) {
    Reading other = ReadLevels(levels, DateOrder::kMonthFirst, context.Part(0.5));
    if (reading.unread) {
      if (!other.unread || *other.unread > *reading.unread) reading = std::move(other);
    } else if (!other.unread && other.seconds != reading.seconds &&
               numeric::SortedOrder(other.seconds) != numeric::SortedOrder(reading.seconds)) {
      const auto level = std::ranges::mismatch(reading.seconds, other.seconds).in1;
      std::string fault =
          Format("{} in column {} may have its day or its month first. Say which.",
                 Quote(levels[static_cast<uint32_t>(level - reading.seconds.begin())]),
                 Quote(column.name));
      return {std::move(reading.seconds), std::move(fault), "dates"};
    }
  }
  if (!reading.unread) return {std::move(reading.seconds), "", ""};
  return {
      std::move(reading.seconds),
      Format("{} in column {} is not a time. Correct it, or choose another time column or none.",
             Quote(levels[*reading.unread]), Quote(column.name)),
      "timeColumn"};
}

}  // namespace credence::fusion
