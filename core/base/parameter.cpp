#include "core/base/parameter.h"

#include <fast_float/fast_float.h>

#include <algorithm>
#include <cmath>

#include "core/base/error.h"
#include "core/base/format.h"

namespace credence::inline base {
namespace {

std::string Spell(const ParameterValue& value) {
  return std::visit([](const auto& held) { return Format("{}", held); }, value);
}

[[noreturn]] void Refuse(const Parameter& parameter, const ParameterValue& value,
                         std::string_view wanted) {
  throw BadOption(Format("{} must be {}, not {}.", parameter.name, wanted, Quote(Spell(value))));
}

double CheckNumber(const Parameter& parameter, const ParameterValue& value) {
  const bool whole = parameter.kind == ParameterKind::kInteger;
  const double largest =
      whole ? std::numeric_limits<int>::max() : std::numeric_limits<double>::max();
  const double min = std::max(parameter.min, -largest);
  const double max = std::min(parameter.max, largest);

  const std::string text = Spell(value);
  const char* const end = text.data() + text.size();
  double number = 0;
  const auto parsed = fast_float::from_chars(text.data(), end, number);
  if (parsed && parsed.ptr == end && number >= min && number <= max &&
      (!whole || number == std::floor(number))) {
    return number;
  }

  std::string wanted = whole ? "a whole number" : "a number";
  if (std::isfinite(parameter.min)) wanted += Format(" from {}", min);
  if (std::isfinite(parameter.max) || number > max) wanted += Format(" up to {}", max);
  Refuse(parameter, value, wanted);
}

ParameterValue Check(const Parameter& parameter, const ParameterValue& value) {
  std::string text = Spell(value);
  switch (parameter.kind) {
    case ParameterKind::kNumber:
    case ParameterKind::kInteger:
      return CheckNumber(parameter, value);
    case ParameterKind::kFlag:
      if (text != "true" && text != "false") Refuse(parameter, value, "true or false");
      return text == "true";
    case ParameterKind::kChoice:
      if (!std::ranges::contains(parameter.choices, text)) {
        Refuse(parameter, value, ListAlternatives(parameter.choices));
      }
      break;
    case ParameterKind::kText:
      break;
  }
  return text;
}

}  // namespace

Settings::Settings(std::span<const Parameter> parameters, Preset preset, const Values& overrides) {
  std::vector<std::string_view> names;
  for (const Parameter& parameter : parameters) {
    names.push_back(parameter.name);
    const ParameterValue* value = &parameter.initial;
    if (preset == Preset::kPaper && parameter.paper) value = &*parameter.paper;
    if (const auto given = overrides.find(parameter.name); given != overrides.end()) {
      value = &given->second;
    }
    values_.emplace(parameter.name, Check(parameter, *value));
  }
  for (const auto& [name, value] : overrides) {
    if (values_.contains(name)) continue;
    throw BadOption(
        Format("There is no parameter {}. {}.", Quote(name),
               names.empty() ? "This method has none" : "Use " + ListAlternatives(names)));
  }
}

const ParameterValue& Settings::Find(std::string_view name) const {
  const auto found = values_.find(name);
  Ensure(found != values_.end(), "the parameter is declared");
  return found->second;
}

double Settings::Number(std::string_view name) const { return std::get<double>(Find(name)); }

int Settings::Integer(std::string_view name) const { return static_cast<int>(Number(name)); }

bool Settings::Flag(std::string_view name) const { return std::get<bool>(Find(name)); }

const std::string& Settings::Text(std::string_view name) const {
  return std::get<std::string>(Find(name));
}

}  // namespace credence::inline base
