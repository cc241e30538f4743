# Finds the toolchain of environment.yml, and installs it first where it is missing.
if(NOT CREDENCE_TOOLCHAIN)
  find_program(CREDENCE_NODE node)
  if(NOT CREDENCE_NODE)
    message(FATAL_ERROR "Credence needs Node 26 or later: install it from https://nodejs.org.")
  endif()
  execute_process(COMMAND ${CREDENCE_NODE} ${CMAKE_CURRENT_LIST_DIR}/../scripts/toolchain.ts
                  OUTPUT_VARIABLE prefix OUTPUT_STRIP_TRAILING_WHITESPACE
                  COMMAND_ERROR_IS_FATAL ANY)
  set(CREDENCE_TOOLCHAIN ${prefix} CACHE PATH "The environment that environment.yml describes")
endif()
list(APPEND CMAKE_TRY_COMPILE_PLATFORM_VARIABLES CREDENCE_TOOLCHAIN)

set(CMAKE_PREFIX_PATH ${CREDENCE_TOOLCHAIN})
set(CMAKE_MAKE_PROGRAM ${CREDENCE_TOOLCHAIN}/bin/ninja CACHE FILEPATH "")

# Paths are made relative to the checkout, so that all checkouts share one cache.
cmake_path(GET CMAKE_CURRENT_LIST_DIR PARENT_PATH checkout)
set(CMAKE_CXX_COMPILER_LAUNCHER ${CREDENCE_TOOLCHAIN}/bin/ccache base_dir=${checkout} hash_dir=false)
