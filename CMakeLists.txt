cmake_minimum_required(VERSION 4.4)
project(pots VERSION 4.2.0 DESCRIPTION "A solver for POJ 3414, Pots" LANGUAGES CXX)

set(minimum_gcc_version 16)
if(MINGW)
  set(minimum_gcc_version 15)  # the newest that we can test
endif()
if(CMAKE_CXX_COMPILER_ID STREQUAL "GNU" AND CMAKE_CXX_COMPILER_VERSION VERSION_LESS minimum_gcc_version)
  message(FATAL_ERROR "Pots needs GCC 16 or later, and this is GCC ${CMAKE_CXX_COMPILER_VERSION}.")
endif()

option(POTS_TESTS "Build the tests, which need GoogleTest" OFF)
option(POTS_STATIC "Link statically on Linux and with MinGW, where that works" ON)

# A project that includes this one chooses its own build type and packaging.
if(PROJECT_IS_TOP_LEVEL AND NOT CMAKE_BUILD_TYPE AND NOT CMAKE_CONFIGURATION_TYPES)
  set(CMAKE_BUILD_TYPE Release CACHE STRING "Build type" FORCE)
endif()
if(PROJECT_IS_TOP_LEVEL AND CMAKE_GENERATOR STREQUAL "Ninja Multi-Config"
   AND NOT CMAKE_DEFAULT_BUILD_TYPE AND "Release" IN_LIST CMAKE_CONFIGURATION_TYPES)
  set(CMAKE_DEFAULT_BUILD_TYPE Release)
endif()

set(CMAKE_CXX_STANDARD 23)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_CXX_SCAN_FOR_MODULES OFF)

add_library(pots_headers INTERFACE)
target_include_directories(pots_headers INTERFACE src)
target_compile_definitions(pots_headers INTERFACE POTS_VERSION="${PROJECT_VERSION}")

# Loading shared libraries takes longer than solving a puzzle, and Windows lacks MinGW's.
set(static_flag "")
if(POTS_STATIC AND (MINGW OR CMAKE_SYSTEM_NAME STREQUAL "Linux")
   AND NOT CMAKE_CXX_FLAGS MATCHES "-fsanitize")
  # An empty program links even where the static C++ library is missing, so this one throws.
  include(CheckCXXSourceCompiles)
  set(CMAKE_REQUIRED_LINK_OPTIONS -static)
  check_cxx_source_compiles("int main() { try { throw 0; } catch (int) {} }" POTS_LINKS_STATICALLY)
  unset(CMAKE_REQUIRED_LINK_OPTIONS)
  if(POTS_LINKS_STATICALLY)
    set(static_flag -static)
  endif()
endif()

function(pots_add_program name)
  add_executable(${name} ${ARGN})
  target_link_libraries(${name} PRIVATE pots_headers)
  # These generators would add a subdirectory for the configuration.
  if(PROJECT_IS_TOP_LEVEL AND CMAKE_CONFIGURATION_TYPES)
    set_target_properties(${name} PROPERTIES RUNTIME_OUTPUT_DIRECTORY_RELEASE "${PROJECT_BINARY_DIR}")
  endif()
  target_link_options(${name} PRIVATE ${static_flag})
endfunction()

pots_add_program(pots src/cli/main.cpp src/cli/print_answer.cpp)
pots_add_program(pots-check src/check/main.cpp)
pots_add_program(pots-stress src/stress/main.cpp)

# Only the hot path of a batch repays the build time of -O3. pots-stress mostly waits for the
# solution, so it needs even less.
set(is_gcc_release "$<AND:$<CONFIG:Release>,$<CXX_COMPILER_ID:GNU>>")
target_compile_options(pots PRIVATE "$<${is_gcc_release}:-O2>")
target_compile_options(pots-check PRIVATE "$<${is_gcc_release}:-O2>")
target_compile_options(pots-stress PRIVATE "$<${is_gcc_release}:-Og>")
# The last two options let GCC specialize the BFS loop for each previous operation, and resolve its
# unpredictable branches earlier. Together they make a batch about 12% faster.
set_property(SOURCE src/cli/print_answer.cpp PROPERTY COMPILE_OPTIONS
  "$<${is_gcc_release}:-O3;--param=max-jump-thread-duplication-stmts=1000;-fno-if-conversion>")

# Generates NAME.cpp from a main file of src. The include path is OVERRIDE_DIRECTORY, then src.
# The bundler runs in every build and rewrites only a changed file, so it needs no list of headers.
function(pots_add_bundle name main)
  cmake_parse_arguments(PARSE_ARGN arg "NEEDS_CPP20" "OVERRIDE_DIRECTORY" "TITLE")
  set(src "${PROJECT_SOURCE_DIR}/src")
  set(directories ${arg_OVERRIDE_DIRECTORY} "${src}")
  add_custom_target(pots_${name}_source ALL
    COMMAND "${CMAKE_COMMAND}" "-DMAIN=${src}/${main}" "-DDIRECTORIES=${directories}"
            "-DTITLE=${arg_TITLE}" -DNEEDS_CPP20=${arg_NEEDS_CPP20} -DVERSION=${PROJECT_VERSION}
            -DOUTPUT=${name}.cpp -P "${src}/bundle.cmake"
    BYPRODUCTS ${name}.cpp VERBATIM)
endfunction()

# Compiles NAME.cpp alone, with no include path, as a judge would.
function(pots_add_bundled_program name standard)
  add_executable(${name}${standard} "${PROJECT_BINARY_DIR}/${name}.cpp")
  add_dependencies(${name}${standard} pots_${name}_source)
  set_target_properties(${name}${standard} PROPERTIES CXX_STANDARD ${standard})
  target_link_options(${name}${standard} PRIVATE ${static_flag})
endfunction()

pots_add_bundle(submission submission/main.cpp TITLE
  "POJ 3414, Pots: the fewest fills, drops and pours that leave C litres in a pot of A or B litres."
  "Input:  A B C, such as 3 5 4. Both pots start empty."
  "Output: the number of operations and then each on a line of its own, or impossible."
  "Start at run_bfs(). The transitions are above it, and path reconstruction and main are below.")
pots_add_bundle(checker check/main.cpp NEEDS_CPP20 TITLE
  "A checker for POJ 3414, Pots: pots-check in one file of C++20.")

include(GNUInstallDirs)
install(TARGETS pots pots-check pots-stress)
install(FILES "${PROJECT_BINARY_DIR}/submission.cpp" "${PROJECT_BINARY_DIR}/checker.cpp"
  DESTINATION "${CMAKE_INSTALL_DATADIR}/pots")
if(PROJECT_IS_TOP_LEVEL)
  set(CPACK_GENERATOR TGZ)
  include(CPack)
endif()

# Adds a test for each pair in samples. ctest lists them as it starts, so none can be stale.
function(pots_add_samples program)
  set(scripts "${PROJECT_SOURCE_DIR}/tests/support")
  discover_tests(
    COMMAND "${CMAKE_COMMAND}" "-DSAMPLES=${PROJECT_SOURCE_DIR}/samples"
            "-DPROGRAM=$<TARGET_FILE:${program}>" "-DCHECKER=$<TARGET_FILE:pots-check>"
    DISCOVERY_ARGS -P "${scripts}/list_samples.cmake"
    DISCOVERY_MATCH "^-- ([0-9a-f]*) ([^/]+)/([^\r]*)"
    TEST_NAME "sample.\\2.${program}\\3"  # ctest shows no output of a skipped test
    TEST_ARGS "-DHEX_NAME=\\1" "-DSKIP_REASON=\\3" -P "${scripts}/run_sample.cmake"
    TEST_PROPERTIES SKIP_RETURN_CODE 77)
endfunction()

if(PROJECT_IS_TOP_LEVEL OR POTS_TESTS)
  enable_testing()
  pots_add_bundled_program(submission 98)
  pots_add_samples(pots)
  pots_add_samples(submission98)
endif()
if(POTS_TESTS)
  add_subdirectory(tests)
endif()
