#include "core/jobs/wire/codec.h"

#include <cmath>
#include <ranges>

namespace credence::jobs {

void Refuse(const char* name, const Json& given, std::string_view wanted) {
  const std::string text = given.is_string() ? given.get<std::string>() : given.dump();
  throw BadOption(Format("{} must be {}, not {}.", name, wanted, Quote(text)), name);
}

void RequireKnown(const Json& object, std::span<const Field> fields) {
  for (const auto& [key, value] : object.items()) {
    if (std::ranges::contains(fields, key, &Field::name)) continue;
    const std::vector<std::string_view> names(std::from_range,
                                              std::views::transform(fields, &Field::name));
    throw BadOption(Format("There is no option {}. {}.", Quote(key),
                           names.empty() ? "This job has none" : "Use " + ListAlternatives(names)));
  }
}

const Json* FindField(const Json& object, Field field) {
  const auto found = object.find(field.name);
  if (found != object.end()) return &*found;
  if (field.is_optional) return nullptr;
  throw BadOption(Format("The option {} is required.", field.name), field.name);
}

double ReadNumber(const char* name, const Json& given, double min, double max, bool is_whole) {
  const double number = given.is_number() ? given.get<double>() : NAN;
  if (number >= min && number <= max && (!is_whole || number == std::floor(number))) return number;
  const std::string range = std::isfinite(min) ? Format(" from {} to {}", min, max) : "";
  Refuse(name, given, (is_whole ? "a whole number" : "a number") + range);
}

size_t ReadChoice(const char* name, const Json& given, std::span<const std::string_view> choices) {
  const auto found =
      given.is_string() ? std::ranges::find(choices, given.get<std::string>()) : choices.end();
  if (found == choices.end()) Refuse(name, given, ListAlternatives(choices));
  return found - choices.begin();
}

uint32_t ReadHandleId(const char* name, const Json& given) {
  const Json& handle = given.contains("handle") ? given["handle"] : given;
  if (!handle.contains("$handle")) Refuse(name, given, "a result of this engine");
  return static_cast<uint32_t>(ReadNumber(name, handle["$handle"], 0, UINT32_MAX, true));
}

void Writer::Put(Json& object, Field field, Json value) {
  if (!field.is_optional || !value.empty()) object[field.name] = std::move(value);
}

Json Dispatch(std::span<const NamedJob> jobs, std::string_view name, const Json& request,
              Store& store, const Context& context) {
  const auto job = std::ranges::find(jobs, name, &NamedJob::name);
  if (job == jobs.end()) throw BadOption(Format("There is no job {}.", Quote(name)));
  context.Poll();
  const uint32_t mark = store.Mark();
  try {
    return job->call(request, store, context);
  } catch (...) {
    store.ReleaseSince(mark);
    throw;
  }
}

std::vector<std::string_view> Messages(const Warnings& warnings) {
  return {std::from_range, std::views::transform(warnings, &Warning::message)};
}

}  // namespace credence::jobs
