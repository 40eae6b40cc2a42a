// What differs by OS in the commands that pots-stress runs or shows.
#pragma once

#include <cassert>
#include <string>

#include "process/command_line.hpp"

namespace pots {

// The command creates `directory`, and copies the file `from` to `to`. All three are quoted.
using CopyCommandFormatter = std::string (*)(const std::string& directory, const std::string& from,
                                             const std::string& to);

inline std::string format_posix_copy(const std::string& directory, const std::string& from,
                                     const std::string& to) {
  return "mkdir -p " + directory + " && cp -f " + from + " " + to;
}

inline std::string format_cmd_copy(const std::string& directory, const std::string& from,
                                   const std::string& to) {
  return "mkdir " + directory + " 2>nul & copy /y " + from + " " + to + " >nul";
}

struct Platform {
  ArgumentQuoter quote_argument;
  char path_separator;  // the one that the shell accepts in a program's path
  bool supports_shebang;
  const char* default_executable;  // the compiler's default, which users expect to be overwritten
  const char* python;
  const char* diagnostic_options;  // the compiler options that detect errors at run time
  CopyCommandFormatter format_copy_command;
};

constexpr Platform posix_platform = {
    .quote_argument = quote_posix_argument,
    .path_separator = '/',
    .supports_shebang = true,
    .default_executable = "./a.out",
    .python = "python3",
    .diagnostic_options = "-fsanitize=address,undefined",
    .format_copy_command = format_posix_copy,
};

constexpr Platform windows_platform = {
    .quote_argument = quote_cmd_argument,
    .path_separator = '\\',
    .supports_shebang = false,
    .default_executable = "./a.exe",
    .python = "py",  // python3 is often a stub that opens the Microsoft Store
    .diagnostic_options = "-D_GLIBCXX_DEBUG",  // MinGW has no sanitizers
    .format_copy_command = format_cmd_copy,
};

#ifdef _WIN32
constexpr Platform host_platform = windows_platform;
#else
constexpr Platform host_platform = posix_platform;
#endif

// As the user would type it. The result is printable.
inline std::string format_command(Command command, const Platform& platform) {
  assert(!command.empty());
  std::ranges::replace(command[0], '/', platform.path_separator);
  return join_arguments(command, platform.quote_argument);
}

}  // namespace pots
