# Toolchain file for the WebAssembly module. `npm run build` gives it the environment it needs.
set(environments environment.yml)
include(${CMAKE_CURRENT_LIST_DIR}/environment.cmake)
file(REAL_PATH ${toolchain}/bin/em++ compiler)
cmake_path(GET compiler PARENT_PATH emscripten)
set(CMAKE_FIND_ROOT_PATH ${toolchain})
include(${emscripten}/cmake/Modules/Platform/Emscripten.cmake)
