// What a user should know about a result that stands. Each library words its own in its wording.h.
#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <type_traits>
#include <vector>

#include "core/base/format.h"

namespace credence::inline base {

struct Warning {
  std::string code;  // Stable, such as `merged-spellings`.
  std::string message;
  std::optional<std::string> option;  // The option that settles it, where one does.
  bool quotes_data = false;           // Whether the message holds names or values of the user's.

  // The same, said of one of the user's files or models.
  [[nodiscard]] Warning About(std::string_view name) const {
    return {code, Format("{}: {}", name, message), option, true};
  }

  bool operator==(const Warning&) const = default;
};

// Crosses as two fields: `warnings` has the messages, and `warningDetails` the rest too.
using Warnings = std::vector<Warning>;

struct WarningKind {
  const char* code;
  std::optional<std::string> option = {};
};

// Any argument but a number or a `const char*` counts as the user's data, so none is overlooked.
template <typename... Args>
Warning Warn(const WarningKind& kind, std::format_string<const Args&...> pattern,
             const Args&... arguments) {
  return {kind.code, Format(pattern, arguments...), kind.option,
          (!std::is_scalar_v<std::decay_t<Args>> || ...)};
}

}  // namespace credence::inline base
