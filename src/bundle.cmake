# Bundles a program's main file and the headers that it includes into one file for a judge.
#   cmake -DMAIN=main.cpp -DDIRECTORIES=src -DTITLE=... -DVERSION=... -DOUTPUT=one.cpp -P bundle.cmake
# DIRECTORIES is the include path, and TITLE the lines of the opening comment.
# With NEEDS_CPP20, an older standard gets one error and no others.
# Every expansion of source text is quoted, because CMake would split it at semicolons.
cmake_minimum_required(VERSION 4.4)

# Sets `header` to the file that a compiler would open for this include.
function(find_header name includer)
  cmake_path(GET includer PARENT_PATH own_directory)
  foreach(directory IN LISTS own_directory DIRECTORIES)
    if(EXISTS "${directory}/${name}")
      file(REAL_PATH "${directory}/${name}" header)
      return(PROPAGATE header)
    endif()
  endforeach()
  message(FATAL_ERROR "${includer} includes ${name}, which was not found.")
endfunction()

# Appends to `body` each header of `file` that is not in `visited`, and then the file itself.
function(append_with_headers file)
  list(APPEND visited "${file}")
  file(STRINGS "${file}" includes REGEX "^#include \"")
  foreach(include IN LISTS includes)
    if(include MATCHES "^#include \"([^\"]+)\"")
      find_header("${CMAKE_MATCH_1}" "${file}")
      if(NOT header IN_LIST visited)
        append_with_headers("${header}")
      endif()
    endif()
  endforeach()
  file(READ "${file}" text)
  string(APPEND body "${text}\n")
  return(PROPAGATE body visited)
endfunction()

append_with_headers("${MAIN}")

# OS headers end in .h, and stay within their #ifdef.
string(REGEX MATCHALL "#include <[a-z_]+>" includes "${body}")
list(REMOVE_DUPLICATES includes)
list(SORT includes)
list(JOIN includes "\n" includes)

string(REGEX REPLACE "#include (<[a-z_]+>|\"[^\"]+\")[^\n]*\n+" "" body "${body}")
string(REGEX REPLACE "(#pragma once|(using |}  // )?namespace pots( {|;)?)\n+" "" body "${body}")
string(REGEX REPLACE "\n? *// NOLINT[^\n]*" "" body "${body}")
string(REPLACE "POTS_VERSION" "\"${VERSION}\"" body "${body}")
string(REGEX REPLACE "\n\n+" "\n\n" body "${body}")
string(STRIP "${body}" body)
set(code "${includes}\n\n${body}")
if(NEEDS_CPP20)
  set(error "This file needs C++20. Choose that language, or compile with -std=c++20.")
  set(code "#if __cplusplus < 202002L\n#error ${error}\n#else\n${code}\n#endif")
endif()

list(JOIN TITLE "\n// " title)
file(WRITE "${OUTPUT}.new" "// ${title}\n${code}\n")
file(COPY_FILE "${OUTPUT}.new" "${OUTPUT}" ONLY_IF_DIFFERENT)  # a new timestamp would recompile it
file(REMOVE "${OUTPUT}.new")
