// The ways in which the core fails.
#pragma once

#include <source_location>
#include <stdexcept>
#include <string>

namespace credence::inline base {

enum class ErrorCode {
  kBadInput,   // The data cannot be read, or cannot answer the question.
  kBadOption,  // An option is unknown or out of range.
  kTooLarge,   // The job is past a stated limit, or would not fit in memory.
  kCancelled,
};

// A failure that the user can act on. The message gives the place, the value and the remedy.
// `option` names the option that settles it, if one does: the page then shows that control and the
// command line its flag.
class Error : public std::runtime_error {
 public:
  Error(ErrorCode code, const std::string& message, std::string option = {});

  [[nodiscard]] ErrorCode Code() const { return code_; }
  [[nodiscard]] const std::string& Option() const { return option_; }

 private:
  ErrorCode code_;
  std::string option_;
};

Error BadInput(const std::string& message, std::string option = {});
Error BadOption(const std::string& message, std::string option = {});
Error TooLarge(const std::string& message, std::string option = {});

// Throws std::logic_error.
[[noreturn]] void BreakInvariant(const char* invariant, std::source_location where);

// Checks one of our own invariants, in every build. No user input may trip it.
inline void Ensure(bool holds, const char* invariant,
                   std::source_location where = std::source_location::current()) {
  if (!holds) [[unlikely]] {
    BreakInvariant(invariant, where);
  }
}

}  // namespace credence::inline base
