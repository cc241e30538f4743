# A library that runs by name the jobs which these headers declare. Its source, and the TypeScript
# that faces it, are written to the folder `name` of the build.
function(credence_contract name)
  set(folder ${PROJECT_BINARY_DIR}/${name})
  file(GLOB generator ${PROJECT_SOURCE_DIR}/scripts/contract/*.ts)
  add_custom_command(OUTPUT ${folder}/stamp BYPRODUCTS ${folder}/jobs.cpp
                     COMMAND ${CREDENCE_NODE} ${PROJECT_SOURCE_DIR}/scripts/contract/main.ts
                             ${folder} ${ARGN}
                     DEPENDS ${generator} ${ARGN} DEPFILE ${folder}/stamp.d
                     DEPENDS_EXPLICIT_ONLY COMMENT "Deriving the ${name}")
  add_library(${name} STATIC EXCLUDE_FROM_ALL ${folder}/jobs.cpp ${folder}/stamp)
  target_link_libraries(${name} PUBLIC credence_jobs)
  target_compile_options(${name} PRIVATE ${CREDENCE_PLAIN_CODE})
endfunction()

# The jobs only move values about, which is slow to optimise and gains nothing from it.
set(CREDENCE_PLAIN_CODE $<IF:$<PLATFORM_ID:Emscripten>,-Os,-O0>)
