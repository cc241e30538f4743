find_package(GTest 1.18 CONFIG REQUIRED GLOBAL)
include(GoogleTest)

# Optimising the tests themselves would double the time to build them.
add_compile_options(-O0)

file(GLOB support CONFIGURE_DEPENDS support/*.cpp)
add_library(test_support STATIC ${support})
target_link_libraries(test_support PUBLIC credence_base GTest::gmock GTest::gmock_main)
target_precompile_headers(test_support PRIVATE ${CREDENCE_COMMON_HEADERS} <gmock/gmock.h>)

# One program for each folder of the core, so that a change builds and runs only what it touches.
foreach(name base numeric table graph evidence fusion select learn evaluate authorship crawl jobs)
  file(GLOB_RECURSE sources CONFIGURE_DEPENDS ${name}/*.cpp)
  add_executable(${name}_test ${sources})
  target_link_libraries(${name}_test PRIVATE credence_${name} test_support)
  if(NOT CMAKE_DISABLE_PRECOMPILE_HEADERS)
    target_precompile_headers(${name}_test REUSE_FROM test_support)
  endif()
  gtest_discover_tests(${name}_test DISCOVERY_MODE PRE_TEST DISCOVERY_TIMEOUT 60
                       PROPERTIES LABELS ${name} TIMEOUT 300)
  list(APPEND libraries credence_${name})
endforeach()
target_link_libraries(authorship_test PRIVATE fitting)
target_link_libraries(jobs_test PRIVATE contract)

# With link-time optimisation GCC sees every definition of a type at once, and -Wodr compares them.
if(CMAKE_CXX_FLAGS MATCHES -ffat-lto-objects)
  target_link_options(test_support INTERFACE -fno-lto)
  add_executable(one_definition one_definition.cpp)
  target_link_libraries(one_definition PRIVATE -Wl,--whole-archive ${libraries} contract
                                               -Wl,--no-whole-archive)
  target_link_options(one_definition PRIVATE -flto=auto -Wodr -Werror)
endif()
