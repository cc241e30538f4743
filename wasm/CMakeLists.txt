add_library(bindings OBJECT bindings/bindings.cpp)
target_link_libraries(bindings PUBLIC credence_jobs embind)
target_link_options(bindings PUBLIC
  -Wno-version-check -Wno-pthreads-mem-growth
  -sMODULARIZE -sEXPORT_ES6 -sENVIRONMENT=web,worker,node -sFILESYSTEM=0 -sDYNAMIC_EXECUTION=0
  -sALLOW_MEMORY_GROWTH -sMAXIMUM_MEMORY=4GB -sINITIAL_MEMORY=32MB
  # Eigen's products overflow the default stack.
  -sSTACK_SIZE=4MB -sDEFAULT_PTHREAD_STACK_SIZE=2MB
  -sPTHREAD_POOL_SIZE=Module.poolSize)

function(credence_module name contract)
  add_executable(${name} EXCLUDE_FROM_ALL)
  target_link_libraries(${name} PRIVATE bindings ${contract})
  target_link_options(${name} PRIVATE ${ARGN})
  set_target_properties(${name} PROPERTIES OUTPUT_NAME credence
                                           RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/${name})
endfunction()

# Engines optimise a function only between calls to it, so a tile must not be inlined into its loop.
credence_module(module contract -O3
                -sBINARYEN_EXTRA_PASSES=--one-caller-inline-max-function-size=20)

# The same objects without wasm-opt: links in seconds, and keeps names for a profiler.
credence_module(module_quick contract -O1 --profiling-funcs)
