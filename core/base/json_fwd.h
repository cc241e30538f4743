// The name of the JSON type, for headers. Source files that use it include json.h.
#pragma once

#include <nlohmann/json_fwd.hpp>

namespace credence::inline base {

using Json = nlohmann::json;

}  // namespace credence::inline base
