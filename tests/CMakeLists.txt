cmake_minimum_required(VERSION 4.4)

include(FetchContent)
FetchContent_Declare(GTest
  GIT_REPOSITORY https://github.com/google/googletest.git GIT_TAG v1.18.0 GIT_SHALLOW TRUE
  EXCLUDE_FROM_ALL  # so that it is not installed with our programs
  FIND_PACKAGE_ARGS)
FetchContent_MakeAvailable(GTest)
include(GoogleTest)
include_directories(.)

pots_add_bundled_program(submission 20)
pots_add_bundled_program(checker 20)
set_property(TARGET submission98 submission20 checker20 APPEND PROPERTY COMPILE_OPTIONS
  -pedantic-errors -fno-operator-names -Wall -Wextra -Werror)

# The submission with both pruning rules removed.
pots_add_bundle(no_pruning submission/main.cpp TITLE "The submission without pruning."
  OVERRIDE_DIRECTORY "${CMAKE_CURRENT_SOURCE_DIR}/support/no_pruning")
add_executable(no_pruning no_pruning.cpp)
add_dependencies(no_pruning pots_no_pruning_source)

# The model solves every input that the judge allows, so it is optimized in every build.
add_library(naive_model OBJECT support/naive_model.cpp)
target_compile_options(naive_model PRIVATE -O2)
add_executable(wrong_solution support/wrong_solution.cpp)
target_link_libraries(wrong_solution PRIVATE naive_model)
add_executable(fault_injector support/fault_injector.cpp)

include(support/escape_glob.cmake)
escape_glob(pattern "${CMAKE_CURRENT_SOURCE_DIR}")
file(GLOB_RECURSE test_sources CONFIGURE_DEPENDS "${pattern}/*_test.cpp")
add_executable(pots_tests ${test_sources} support/report_matchers.cpp support/support.cpp)
target_link_libraries(pots_tests PRIVATE pots_headers naive_model GTest::gtest_main)
# Compiling the tests takes longer than running their own code, so they are not optimized, and each
# directory is one translation unit. Names must therefore be unique within a directory.
target_compile_options(pots_tests PRIVATE -O0)
target_precompile_headers(pots_tests PRIVATE
  <gtest/gtest.h> <algorithm> <chrono> <filesystem> <fstream> <random> <ranges> <thread>)
if(NOT DEFINED CMAKE_UNITY_BUILD)
  set_target_properties(pots_tests PROPERTIES UNITY_BUILD ON UNITY_BUILD_MODE GROUP)
endif()
foreach(source IN LISTS test_sources)
  cmake_path(GET source PARENT_PATH directory)
  cmake_path(GET directory FILENAME group)
  set_property(SOURCE "${source}" PROPERTY UNITY_GROUP "${group}")
endforeach()
# This test parses 2,000,000 rows.
set_source_files_properties(answer/trace_test.cpp PROPERTIES
  COMPILE_OPTIONS -O1 SKIP_PRECOMPILE_HEADERS ON)
target_compile_definitions(pots_tests PRIVATE
  PROGRAM_PATH="$<TARGET_FILE_DIR:pots>:$<TARGET_FILE_DIR:submission98>:$<TARGET_FILE_DIR:submission20>"
  CXX="${CMAKE_CXX_COMPILER}"
  CMAKE="${CMAKE_COMMAND}" CPACK="${CMAKE_CPACK_COMMAND}" CTEST="${CMAKE_CTEST_COMMAND}"
  SOURCE_DIR="${PROJECT_SOURCE_DIR}"
  SAMPLES_DIR="${PROJECT_SOURCE_DIR}/samples" SUBMISSION_FILE="${PROJECT_BINARY_DIR}/submission.cpp"
  CHECKER_FILE="${PROJECT_BINARY_DIR}/checker.cpp"
  NO_PRUNING_FILE="${CMAKE_CURRENT_BINARY_DIR}/no_pruning.cpp")
if(CMAKE_CXX_FLAGS MATCHES "-fsanitize")
  target_compile_definitions(pots_tests PRIVATE SANITIZED)
endif()
add_dependencies(pots_tests
  pots pots-check pots-stress submission98 submission20 checker20 no_pruning wrong_solution fault_injector)

# These tests build the whole project again, without this build's flags. COST starts them first.
set(rebuild_tests "*Rebuild.*")
gtest_discover_tests(pots_tests DISCOVERY_MODE PRE_TEST TEST_FILTER "${rebuild_tests}"
  PROPERTIES TIMEOUT 600 COST 60 LABELS rebuild)
gtest_discover_tests(pots_tests DISCOVERY_MODE PRE_TEST TEST_FILTER "-${rebuild_tests}"
  PROPERTIES TIMEOUT 600)

pots_add_samples(submission20)
