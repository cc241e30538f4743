# Fitting the built-in constants, which is no part of the product.
add_library(fitting STATIC EXCLUDE_FROM_ALL fitting.cpp jobs.cpp)
target_link_libraries(fitting PUBLIC credence_jobs)

if(EMSCRIPTEN)
  credence_contract(fit_contract ${CMAKE_CURRENT_SOURCE_DIR}/jobs.h)
  target_link_libraries(fit_contract PUBLIC fitting)
  credence_module(fit_module fit_contract -O1)
endif()
