// The words in which a job is declared. From the declarations in this folder's headers, and the
// types that they reach, scripts/contract derives the JSON, the option checks and the TypeScript.
// This header also brings the standard types that can cross, and the algorithms that move them.
#pragma once

#include <algorithm>
#include <array>
#include <cstdint>
#include <map>
#include <memory>
#include <optional>
#include <ranges>
#include <span>
#include <string>
#include <string_view>
#include <utility>
#include <variant>
#include <vector>

#include "core/base/context.h"
#include "core/base/error.h"
#include "core/base/fields.h"
#include "core/base/warning.h"

namespace credence::jobs {

// Marks a function of the public API. Its parameters are the API's, less any last `const Context&`.
// So is its name, less any `Get`, which keeps it from hiding a struct. The API rebuilds a lost
// object by repeating the job that made it, so a job changes no input.
template <typename Reply>
using Job = Reply;

// A job that only our own TypeScript calls, as a step of something larger.
template <typename Reply>
using Step = Reply;

// An object that stays in the module. An alias `TableHandle` is TypeScript's `Handle<'table'>`. A
// reply keeps one in a field named `handle`, and a request takes any reply that has it.
template <typename T>
using Handle = std::shared_ptr<T>;

template <typename T>
Handle<T> Hold(T object) {
  return std::make_shared<T>(std::move(object));
}

// A number that is refused outside these bounds.
template <auto kMin, decltype(kMin) kMax>
struct Within {
  // NOLINTBEGIN(google-explicit-constructor)
  Within(decltype(kMin) number = kMin) : value(number) {}
  operator decltype(kMin)() const { return value; }
  // NOLINTEND(google-explicit-constructor)

  decltype(kMin) value;
};

using Share = Within<0.0, 1.0>;

// A Uint8Array in a request. It lasts as long as the job runs.
struct Bytes : std::string_view {};

// A `Derived` that starts from its base, with its other fields empty.
template <typename Derived, typename Base>
Derived Derive(Base base) {
  Derived derived{};
  static_cast<Base&>(derived) = std::move(base);
  return derived;
}

}  // namespace credence::jobs
