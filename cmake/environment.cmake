# Finds the folders of the `environments`, and installs them first where they are missing.
find_program(CREDENCE_NODE node REQUIRED)
if(NOT CREDENCE_ENVIRONMENTS)
  execute_process(COMMAND ${CREDENCE_NODE} ${CMAKE_CURRENT_LIST_DIR}/../scripts/toolchain.ts
                          ${environments}
                  OUTPUT_VARIABLE folders OUTPUT_STRIP_TRAILING_WHITESPACE
                  COMMAND_ERROR_IS_FATAL ANY)
  set(CREDENCE_ENVIRONMENTS ${folders} CACHE STRING "The folders of the conda environments")
endif()
list(APPEND CMAKE_TRY_COMPILE_PLATFORM_VARIABLES CREDENCE_ENVIRONMENTS)
list(GET CREDENCE_ENVIRONMENTS 0 toolchain)

set(CMAKE_PREFIX_PATH ${CREDENCE_ENVIRONMENTS})
set(CMAKE_MAKE_PROGRAM ${toolchain}/bin/ninja CACHE FILEPATH "")

# Paths are made relative to the checkout, so that all checkouts share one cache.
cmake_path(GET CMAKE_CURRENT_LIST_DIR PARENT_PATH checkout)
set(CMAKE_CXX_COMPILER_LAUNCHER ${toolchain}/bin/ccache base_dir=${checkout} hash_dir=false
                                sloppiness=pch_defines,time_macros)
