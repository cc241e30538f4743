#include "core/base/format.h"

namespace credence::inline base {

std::string FormatErased(std::string_view pattern, std::format_args arguments) {
  return std::vformat(pattern, arguments);
}

std::string Quote(std::string_view text) {
  constexpr size_t kLongest = 60;
  if (text.size() <= kLongest) return Format("\"{}\"", text);
  size_t end = kLongest;
  const auto continues_a_character = [](unsigned char byte) { return (byte & 0xC0) == 0x80; };
  while (end > 0 && continues_a_character(text[end])) --end;
  return Format("\"{}…\"", text.substr(0, end));
}

std::string ListAlternatives(std::span<const std::string_view> words) {
  std::string list;
  for (size_t i = 0; i < words.size(); ++i) {
    if (i > 0) list += i + 1 == words.size() ? " or " : ", ";
    list += words[i];
  }
  return list;
}

}  // namespace credence::inline base
