// Running a job by its name.
#pragma once

#include <string_view>

#include "core/base/context.h"
#include "core/base/json_fwd.h"
#include "core/jobs/wire/store.h"

namespace credence::jobs {

// `request` has a key for each of the job's parameters. A binary node is a typed array, and its
// subtype an ArrayType. If this throws, the store is left as it was. scripts/contract writes it.
Json RunJob(std::string_view name, const Json& request, Store& store, const Context& context);

// In the order of the worker's list.
enum class ArrayType : uint8_t { kUint8, kInt32, kUint32, kFloat32, kFloat64 };

}  // namespace credence::jobs
