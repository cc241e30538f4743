#include "core/base/error.h"

#include <string_view>
#include <utility>

#include "core/base/format.h"

namespace credence::inline base {

Error::Error(ErrorCode code, const std::string& message, std::string option)
    : std::runtime_error(message), code_(code), option_(std::move(option)) {}

Error BadInput(const std::string& message, std::string option) {
  return {ErrorCode::kBadInput, message, std::move(option)};
}

Error BadOption(const std::string& message, std::string option) {
  return {ErrorCode::kBadOption, message, std::move(option)};
}

Error TooLarge(const std::string& message, std::string option) {
  return {ErrorCode::kTooLarge, message, std::move(option)};
}

void BreakInvariant(const char* invariant, std::source_location where) {
  const std::string_view path = where.file_name();
  throw std::logic_error(
      Format("{}:{}: expected that {}", path.substr(path.rfind('/') + 1), where.line(), invariant));
}

}  // namespace credence::inline base
