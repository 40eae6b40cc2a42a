# Prints the name of a test for every file in SAMPLES, so that each is either run or reported.
# A pair gets one test, named NAME for NAME.in. Any other test has its file's name.
# Each line is: HEX_NAME TITLE/SKIP_REASON
cmake_minimum_required(VERSION 4.4)
include("${CMAKE_CURRENT_LIST_DIR}/escape_glob.cmake")

# Sets `skip_reason` if PROGRAM is the model solution, and `path` has more than numbers, ASCII
# whitespace and a final Ctrl-Z. The pots test still fails if the file is invalid.
function(find_skip_reason path)
  set(skip_reason "")
  cmake_path(GET PROGRAM STEM program_name)
  if(program_name MATCHES "^submission" AND path MATCHES "\\.(in|IN)$" AND IS_READABLE "${path}"
     AND NOT IS_DIRECTORY "${path}")
    file(READ "${path}" text)
    string(ASCII 26 ctrl_z)
    if(text MATCHES "[^0-9+ \t-\r${ctrl_z}]|${ctrl_z}[^0-9]*[0-9]")
      set(skip_reason " (scanf reads only judge input)")
    endif()
  endif()
  return(PROPAGATE skip_reason)
endfunction()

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
    find_skip_reason("${SAMPLES}/${name}")
    message(STATUS "${hex_name} ${title}/${skip_reason}")
    math(EXPR test_count "${test_count} + 1")
  endif()
endwhile()

if(test_count EQUAL 0)
  message(STATUS " none/")  # a failing test, as ctest would succeed without one
endif()
