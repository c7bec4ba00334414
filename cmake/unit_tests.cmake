# The project's own GoogleTest programs. `warpbook selftest` builds and runs them, so they stay out
# of a student's build and of ctest.
add_custom_target(unit_tests)

function(add_unit_test name)
  cmake_parse_arguments(PARSE_ARGV 1 TEST "" "" "SOURCES;LIBRARIES")
  add_executable(${name} EXCLUDE_FROM_ALL ${TEST_SOURCES})
  target_link_libraries(${name} PRIVATE GTest::gtest_main ${TEST_LIBRARIES})
  set_target_properties(${name} PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/unit_tests
                                           UNITY_BUILD ON UNITY_BUILD_BATCH_SIZE 0)
  add_dependencies(unit_tests ${name})
endfunction()
