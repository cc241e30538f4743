// Text for messages.
#pragma once

#include <format>
#include <span>
#include <string>
#include <string_view>

namespace credence::inline base {

std::string FormatErased(std::string_view pattern, std::format_args arguments);

// std::format, with its machinery compiled once and not in every file that calls it.
template <typename... Args>
std::string Format(std::format_string<const Args&...> pattern, const Args&... arguments) {
  return FormatErased(pattern.get(), std::make_format_args(arguments...));
}

// A user's UTF-8 text in double quotes, cut short where it would swamp a message.
std::string Quote(std::string_view text);

// "a", "a or b", "a, b or c".
std::string ListAlternatives(std::span<const std::string_view> words);

}  // namespace credence::inline base
