// A method's parameters, declared once. Validation, the page's forms, the command line's --set and
// the reference tables all follow from the declarations.
#pragma once

#include <functional>
#include <limits>
#include <map>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <variant>
#include <vector>

namespace credence::inline base {

enum class Preset { kDefault, kPaper };

enum class ParameterKind { kNumber, kInteger, kFlag, kChoice, kText };

using ParameterValue = std::variant<bool, double, std::string>;

// Values by parameter name. Numbers and flags may be spelled as text, as a command line gives them.
using Values = std::map<std::string, ParameterValue, std::less<>>;

//   {.name = "penalty", .title = "Penalty", .help = "The cost of a margin violation.",
//    .initial = 1.0, .min = 1e-6, .max = 1e6}
struct Parameter {
  std::string_view name;   // As in --set name=value: lower case with hyphens.
  std::string_view title;  // A form's label.
  std::string_view help;   // One sentence.
  ParameterKind kind = ParameterKind::kNumber;
  ParameterValue initial;
  std::optional<ParameterValue> paper = std::nullopt;  // Under Preset::kPaper, where that differs.
  double min = -std::numeric_limits<double>::infinity();  // Both ends are allowed.
  double max = std::numeric_limits<double>::infinity();
  std::vector<std::string_view> choices = {};
};

// A checked value for each of some parameters.
class Settings {
 public:
  // Takes each value from `overrides`, or else from the preset. Throws Error(kBadOption) for a name
  // that is not declared and for a value of the wrong kind or out of range.
  explicit Settings(std::span<const Parameter> parameters, Preset preset = Preset::kDefault,
                    const Values& overrides = {});

  // These look the name up: read them into an options struct before a loop.
  [[nodiscard]] double Number(std::string_view name) const;
  [[nodiscard]] int Integer(std::string_view name) const;
  [[nodiscard]] bool Flag(std::string_view name) const;
  [[nodiscard]] const std::string& Text(std::string_view name) const;  // A choice or free text.

  [[nodiscard]] const Values& All() const { return values_; }

 private:
  [[nodiscard]] const ParameterValue& Find(std::string_view name) const;

  Values values_;
};

}  // namespace credence::inline base
