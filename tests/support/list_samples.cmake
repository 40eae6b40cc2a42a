# Prints the name of a test for every file in SAMPLES, so that each is either run or reported.
# A pair gets one test, named NAME for NAME.in. Any other test has its file's name.
cmake_minimum_required(VERSION 4.4)
include("${CMAKE_CURRENT_LIST_DIR}/escape_glob.cmake")

escape_glob(pattern "${SAMPLES}")
file(GLOB paths "${pattern}/*")
# A name may contain ; or an unmatched bracket, so it cannot be an element of a CMake list.
string(REPLACE ";${SAMPLES}/" "/" names ";${paths}")

set(test_count 0)
while(names MATCHES "^/([^/]+)(.*)")
  set(name "${CMAKE_MATCH_1}")
  set(names "${CMAKE_MATCH_2}")
  string(REGEX REPLACE "\\.out$" ".in" input "${name}")
  string(REGEX REPLACE "\\.OUT$" ".IN" input "${input}")
  if(name MATCHES "^(\\.|desktop\\.ini$|Thumbs\\.db$)")  # hidden on Unix or on Windows
    continue()
  elseif(input STREQUAL name OR NOT EXISTS "${SAMPLES}/${input}")
    string(REGEX REPLACE "\\.in$" "" title "${name}")
    string(REGEX REPLACE "[\r\n]" " " title "${title}")
    string(HEX "${name}" hex_name)  # no command line or list alters hexadecimal
    message(STATUS "${hex_name} ${title}")
    math(EXPR test_count "${test_count} + 1")
  endif()
endwhile()

if(test_count EQUAL 0)
  message(STATUS " none")  # a failing test, as ctest would succeed without one
endif()
