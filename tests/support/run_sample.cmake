# Runs PROGRAM on one sample in SAMPLES, whose file name is HEX_NAME in hexadecimal, and has CHECKER
# judge both the expected output and the actual one, which must also have the judge's exact format.
cmake_minimum_required(VERSION 4.4)

# FATAL_ERROR would reformat the text and add a call stack.
function(fail_test text)
  message("${text}")
  cmake_language(EXIT 1)
endfunction()

function(print_excerpt title path)
  set(max_bytes 200)
  file(READ "${path}" text LIMIT ${max_bytes})
  file(SIZE "${path}" size)
  string(STRIP "${text}" text)
  string(REPLACE "\n" "\n  " text "${text}")
  if(size GREATER max_bytes)
    string(APPEND text "... (${size} bytes in total)")
  endif()
  message("${title}:\n  ${text}")
endfunction()

# Sets `reason` to the checker's message, or to "" if it accepts `output`. As ANSWER, a blank file
# would be ignored, so the expected output is passed as OUTPUT too.
function(check_output output)
  execute_process(COMMAND "${CHECKER}" "./${input}" "${output}" WORKING_DIRECTORY "${SAMPLES}"
    TIMEOUT 60 RESULT_VARIABLE exit_code ERROR_VARIABLE reason ERROR_STRIP_TRAILING_WHITESPACE)
  if(exit_code EQUAL 0)
    set(reason "")
  elseif(reason STREQUAL "")
    set(reason "pots-check failed: ${exit_code}")
  endif()
  return(PROPAGATE reason)
endfunction()

# Sets `reason` unless each line of `path` is one token and ends in LF, or in CRLF as on Windows.
function(check_format path)
  file(READ "${path}" text)  # this drops the CR at the end of each line
  file(SIZE "${path}" size)
  math(EXPR last_offset "${size} - 1")
  file(READ "${path}" last_byte OFFSET ${last_offset} HEX)
  if(text MATCHES "[^!-~\n]")
    set(reason "a line has whitespace; expected one token on each line")
  elseif(text MATCHES "^\n|\n\n")
    set(reason "a line is empty")
  elseif(NOT last_byte STREQUAL "0a")
    set(reason "the last line has no newline")
  endif()
  return(PROPAGATE reason)
endfunction()

if(SKIP_REASON)
  message("Skipped${SKIP_REASON}")
  cmake_language(EXIT 77)
endif()

set(input "")
string(REGEX MATCHALL ".." bytes "${HEX_NAME}")
foreach(byte IN LISTS bytes)
  math(EXPR code "0x${byte}")
  string(ASCII ${code} character)
  string(APPEND input "${character}")
endforeach()

if(input STREQUAL "")
  fail_test("The directory samples has no samples.")
endif()
string(REGEX REPLACE "\\.in$" ".out" expected "${input}")
string(REGEX REPLACE "\\.IN$" ".OUT" expected "${expected}")
if(expected STREQUAL input OR IS_DIRECTORY "${SAMPLES}/${input}" OR NOT EXISTS "${SAMPLES}/${input}"
   OR IS_DIRECTORY "${SAMPLES}/${expected}" OR NOT EXISTS "${SAMPLES}/${expected}")
  fail_test("\"${input}\" is not part of a pair NAME.in and NAME.out, or NAME.IN and NAME.OUT.")
endif()

cmake_path(GET PROGRAM STEM program_name)
string(MD5 id "${HEX_NAME}")
set(actual "${CMAKE_CURRENT_BINARY_DIR}/${program_name}-${id}.out")
execute_process(COMMAND "${PROGRAM}" INPUT_FILE "${SAMPLES}/${input}" OUTPUT_FILE "${actual}"
  TIMEOUT 10 RESULT_VARIABLE exit_code ERROR_VARIABLE stderr ERROR_STRIP_TRAILING_WHITESPACE)

check_output("./${expected}")
if(reason MATCHES "^FAIL INPUT")
  set(summary "pots-check rejects \"${input}\"")
elseif(NOT reason STREQUAL "")
  string(CONCAT summary "pots-check rejects \"${expected}\". It shares the solver's code, so either "
    "that file or the solver may be wrong")
elseif(NOT exit_code EQUAL 0)
  set(summary "${program_name} failed (${exit_code})")
  set(reason "${stderr}")
else()
  check_output("${actual}")
  set(summary "pots-check rejects the output of ${program_name}")
  if(reason STREQUAL "")
    check_format("${actual}")
    set(summary "${program_name} does not print the judge's format")
  endif()
  if(reason STREQUAL "")
    file(REMOVE "${actual}")
    return()
  endif()
endif()

print_excerpt("Input" "${SAMPLES}/${input}")
print_excerpt("Expected" "${SAMPLES}/${expected}")
print_excerpt("Actual" "${actual}")
file(REMOVE "${actual}")
fail_test("${summary}:\n  ${reason}")
