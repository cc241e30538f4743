cmake_minimum_required(VERSION 4.4)
project(credence LANGUAGES CXX)

set(CMAKE_CXX_STANDARD 23)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_CXX_SCAN_FOR_MODULES OFF)
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)

if(CMAKE_CXX_COMPILER_ID STREQUAL GNU AND CMAKE_CXX_COMPILER_VERSION VERSION_LESS 16)
  message(FATAL_ERROR "Credence needs GCC 16 or later. The presets install it.")
endif()

find_package(Eigen3 5 REQUIRED NO_MODULE)
find_package(nlohmann_json 3.12 REQUIRED)
find_package(xsimd REQUIRED)
find_package(FastFloat REQUIRED)

# Without contraction, the native and WebAssembly builds round alike.
add_compile_options(-Wall -Wextra -Wpedantic -Wshadow -Werror -ffp-contract=off -pthread)
add_link_options(-pthread)
if(EMSCRIPTEN)
  # Eigen turns its vector code on only when it sees SSE2, which Emscripten maps to SIMD128.
  add_compile_options(-msimd128 -msse2 -fwasm-exceptions)
  add_link_options(-fwasm-exceptions)
endif()
set(CREDENCE_COMMON_HEADERS <algorithm> <atomic> <cmath> <format> <functional> <map> <memory>
                            <optional> <ranges> <variant> <vector>)
if(NOT CMAKE_CXX_COMPILER_ID STREQUAL GNU)
  # Precompiled headers save GCC half its time. Clang's would keep checkouts from sharing the
  # compiler's cache.
  set(CMAKE_DISABLE_PRECOMPILE_HEADERS ON)
endif()

include(cmake/contract.cmake)
add_subdirectory(core)
if(EMSCRIPTEN)
  add_subdirectory(wasm)
endif()
add_subdirectory(scripts/fit)
if(NOT EMSCRIPTEN)
  enable_testing()
  add_subdirectory(tests/core)
  add_subdirectory(tests/fuzz)
endif()
