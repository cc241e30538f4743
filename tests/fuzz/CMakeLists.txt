# The same subjects serve seeded tests in every native build, and libFuzzer in the fuzz preset.

add_compile_options(-O0)

add_library(fuzz_subjects STATIC damage.cpp masses.cpp models.cpp tables.cpp)
target_link_libraries(fuzz_subjects PUBLIC credence_learn test_support)

add_executable(fuzz_test subjects_test.cpp)
target_link_libraries(fuzz_test PRIVATE fuzz_subjects)
gtest_discover_tests(fuzz_test DISCOVERY_MODE PRE_TEST DISCOVERY_TIMEOUT 60
                     PROPERTIES LABELS fuzz TIMEOUT 300)

if(NOT CREDENCE_FUZZ)
  return()
endif()

set(CREDENCE_FUZZ_SECONDS 60 CACHE STRING "How long each subject is fuzzed")
foreach(name table evidence learn)
  target_compile_options(credence_${name} PRIVATE -fsanitize=fuzzer-no-link)
endforeach()
add_executable(fuzzer driver.cpp)
target_link_libraries(fuzzer PRIVATE fuzz_subjects)
target_link_options(fuzzer PRIVATE -fsanitize=fuzzer)
foreach(subject delimited arff libsvm model masses)
  file(MAKE_DIRECTORY ${CMAKE_CURRENT_BINARY_DIR}/${subject})
  add_test(NAME ${subject}
           COMMAND fuzzer --subject=${subject} -max_total_time=${CREDENCE_FUZZ_SECONDS} -timeout=60
                   -max_len=100000 -len_control=0 -artifact_prefix=${subject}- ${subject})
  set_tests_properties(${subject} PROPERTIES LABELS libfuzzer)
endforeach()
