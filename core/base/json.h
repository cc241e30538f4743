// The JSON type. It is slow to compile: keep it out of headers.
#pragma once

#include <nlohmann/json.hpp>

#include "core/base/json_fwd.h"
