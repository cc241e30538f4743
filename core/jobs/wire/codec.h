// Between JSON and the types of the jobs' declarations. Only the code that scripts/contract writes
// includes this: it gives the fields of each struct and the spellings of each enumeration.
#pragma once

#include <algorithm>
#include <tuple>
#include <type_traits>

#include "core/base/format.h"
#include "core/base/json.h"
#include "core/base/matrix.h"
#include "core/jobs/job.h"
#include "core/jobs/wire/run.h"

namespace credence::jobs {

// Shape<T>::Visit(visit, value) calls visit(field, member) for each of its `kFields`. A request may
// have no others, so that a typo cannot select a default, unless the struct says `kIgnoresOthers`:
// it is then a record that callers hand back with more in it.
template <typename T>
struct Shape;

template <typename Enum>
constexpr std::array<std::string_view, 0> kSpellings = {};

struct Field {
  const char* name;
  bool is_optional;
};

// Each throws Error(kBadOption).
[[noreturn]] void Refuse(const char* name, const Json& given, std::string_view wanted);
void RequireKnown(const Json& object, std::span<const Field> fields);
// The field's value, or null if it is optional and absent.
const Json* FindField(const Json& object, Field field);
double ReadNumber(const char* name, const Json& given, double min, double max, bool is_whole);
size_t ReadChoice(const char* name, const Json& given, std::span<const std::string_view> choices);
uint32_t ReadHandleId(const char* name, const Json& given);

template <typename T, template <typename...> typename Template>
constexpr bool kIs = false;
template <typename... Args, template <typename...> typename Template>
constexpr bool kIs<Template<Args...>, Template> = true;

template <typename T>
consteval ArrayType ArrayTypeOf() {
  if (std::is_same_v<T, int32_t>) return ArrayType::kInt32;
  if (std::is_same_v<T, uint32_t>) return ArrayType::kUint32;
  if (std::is_same_v<T, float>) return ArrayType::kFloat32;
  if (std::is_same_v<T, double>) return ArrayType::kFloat64;
  if (sizeof(T) != 1) throw std::logic_error("no typed array holds this type");
  return ArrayType::kUint8;
}

// Checks a value of a request, which messages call `name`, and sets `value` to it.
struct Reader {
  const Store& store;

  template <typename T>
  void Read(const char* name, const Json& given, T& value) const {
    const auto require = [&](bool holds, std::string_view wanted) {
      if (!holds) Refuse(name, given, wanted);
    };
    if constexpr (std::is_same_v<T, bool>) {
      require(given.is_boolean(), "true or false");
      value = given.get<bool>();
    } else if constexpr (std::is_unsigned_v<T>) {
      value = static_cast<T>(ReadNumber(name, given, 0, UINT32_MAX, true));
    } else if constexpr (std::is_same_v<T, double>) {
      value = ReadNumber(name, given, -HUGE_VAL, HUGE_VAL, false);
    } else if constexpr (std::is_enum_v<T>) {
      value = static_cast<T>(ReadChoice(name, given, kSpellings<T>));
    } else if constexpr (std::is_same_v<T, Bytes>) {
      require(given.is_binary(), "bytes");
      const Json::binary_t& bytes = given.get_binary();
      value = {{reinterpret_cast<const char*>(bytes.data()), bytes.size()}};
    } else if constexpr (std::is_convertible_v<T, std::string_view>) {
      require(given.is_string(), "text");
      value = given.get_ref<const std::string&>();
    } else if constexpr (kIs<T, std::optional>) {
      Read(name, given, value.emplace());
    } else if constexpr (kIs<T, std::shared_ptr>) {
      value = store.Find<typename T::element_type>(ReadHandleId(name, given));
      if (!value) throw BadOption(Format("{} was released, or is of another kind.", name));
    } else if constexpr (kIs<T, std::map>) {
      require(given.is_object(), "an object of names and values");
      for (const auto& [key, item] : given.items()) Read(key.c_str(), item, value[key]);
    } else if constexpr (std::ranges::range<T>) {
      require(given.is_array(), "a list");
      if constexpr (kIs<T, std::vector>) value.resize(given.size());
      if (given.size() != value.size()) Refuse(name, given, Format("a list of {}", value.size()));
      for (size_t at = 0; at < value.size(); ++at) Read(name, given[at], value[at]);
    } else {
      require(given.is_object(), "an object");
      if constexpr (!requires { T::kIgnoresOthers; }) RequireKnown(given, Shape<T>::kFields);
      Shape<T>::Visit([&](Field field, auto& member) { ReadField(given, field, member); }, value);
    }
  }

  template <auto kMin, auto kMax>
  void Read(const char* name, const Json& given, Within<kMin, kMax>& value) const {
    using T = decltype(kMin);
    value = static_cast<T>(ReadNumber(name, given, kMin, kMax, std::is_integral_v<T>));
  }

  // The first alternative whose kind of JSON is the given one, or else the last.
  template <size_t kAt = 0, typename... Alternatives>
  void Read(const char* name, const Json& given, std::variant<Alternatives...>& value) const {
    using T = std::variant_alternative_t<kAt, std::variant<Alternatives...>>;
    if constexpr (kAt + 1 < sizeof...(Alternatives)) {
      const bool fits = std::is_same_v<T, std::monostate> ? given.is_null()
                        : std::is_same_v<T, bool>         ? given.is_boolean()
                        : std::is_same_v<T, double>       ? given.is_number()
                                                          : given.is_string();
      if (!fits) return Read<kAt + 1>(name, given, value);
    }
    auto& held = value.template emplace<kAt>();
    if constexpr (!std::is_same_v<T, std::monostate>) Read(name, given, held);
  }

  void ReadField(const Json& object, Field field, auto& value) const {
    if (const Json* given = FindField(object, field)) Read(field.name, *given, value);
  }
};

// The JSON of a reply, whose handles go into the store. Its keys are ours, or those of a std::map.
struct Writer {
  Store& store;

  template <typename T>
  [[nodiscard]] Json Write(const T& value) const {
    if constexpr (std::is_enum_v<T>) {
      return kSpellings<T>.at(std::to_underlying(value));
    } else if constexpr (std::is_arithmetic_v<T> || std::is_convertible_v<T, std::string_view>) {
      return value;
    } else if constexpr (requires { Within(value); }) {
      return value.value;
    } else if constexpr (std::is_same_v<T, std::monostate>) {
      return nullptr;
    } else if constexpr (kIs<T, std::optional>) {
      return value ? Write(*value) : Json();
    } else if constexpr (kIs<T, std::variant>) {
      return std::visit([&](const auto& held) { return Write(held); }, value);
    } else if constexpr (kIs<T, std::shared_ptr>) {
      return {{"$handle", store.Put(value)}};
    } else if constexpr (kIs<T, Packed>) {
      const auto* bytes = reinterpret_cast<const uint8_t*>(value.data());
      return Json::binary(std::vector(bytes, bytes + std::span(value).size_bytes()),
                          std::to_underlying(ArrayTypeOf<typename T::value_type>()));
    } else if constexpr (kIs<T, std::map>) {
      Json object = Json::object();
      for (const auto& [key, item] : value) object[key] = Write(item);
      return object;
    } else if constexpr (kIs<T, Matrix>) {
      Json rows = Json::array();
      for (size_t row = 0; row < value.Rows(); ++row) rows.push_back(Write(value.Row(row)));
      return rows;
    } else if constexpr (std::ranges::range<T>) {
      Json list = Json::array();
      for (const auto& item : value) list.push_back(Write(item));
      return list;
    } else {
      Json object = Json::object();
      Shape<T>::Visit([&](Field field, const auto& member) { Put(object, field, Write(member)); },
                      value);
      return object;
    }
  }

  // An optional field is left out where it is null or empty.
  static void Put(Json& object, Field field, Json value);
};

// The job's reply to a request that has these fields, one for each parameter but a Context.
template <size_t kCount, typename Reply, typename... Parameters>
Json Call(Reply (*job)(Parameters...), const std::array<Field, kCount>& fields, const Json& request,
          Store& store, const Context& context) {
  RequireKnown(request, fields);
  return [&]<size_t... kAt>(std::index_sequence<kAt...>) {
    std::tuple<std::decay_t<std::tuple_element_t<kAt, std::tuple<Parameters...>>>...> inputs{};
    (Reader{store}.ReadField(request, fields[kAt], std::get<kAt>(inputs)), ...);
    const auto run = [&] {
      if constexpr (kCount < sizeof...(Parameters))
        return job(std::move(std::get<kAt>(inputs))..., context);
      else
        return job(std::move(std::get<kAt>(inputs))...);
    };
    if constexpr (std::is_void_v<Reply>)
      return run(), Json();
    else
      return Writer{store}.Write(run());
  }(std::make_index_sequence<kCount>());
}

struct NamedJob {
  std::string_view name;
  Json (*call)(const Json& request, Store& store, const Context& context);
};

// RunJob, among these.
Json Dispatch(std::span<const NamedJob> jobs, std::string_view name, const Json& request,
              Store& store, const Context& context);

// The first of the two fields that Warnings cross as.
std::vector<std::string_view> Messages(const Warnings& warnings);

}  // namespace credence::jobs
