// What differs by OS in the commands that pots-stress runs or shows.
#pragma once

#include <cassert>
#include <string>

#include "process/command_line.hpp"

namespace pots {

struct Platform {
  ArgumentQuoter quote_argument;
  char path_separator;  // the one that the shell accepts in a program's path
  bool supports_shebang;
  const char* default_executable;  // the compiler's default, which users expect to be overwritten
  const char* python;
  const char* diagnostic_options;  // the compiler options that detect errors at run time
  const char* copy_command;        // for the shell: creates {directory}, and copies {from} to {to}
};

constexpr Platform posix_platform = {
    .quote_argument = quote_posix_argument,
    .path_separator = '/',
    .supports_shebang = true,
    .default_executable = "./a.out",
    .python = "python3",
    .diagnostic_options = "-fsanitize=address,undefined",
    .copy_command = "mkdir -p {directory} && cp -f {from} {to}",
};

constexpr Platform windows_platform = {
    .quote_argument = quote_cmd_argument,
    .path_separator = '\\',
    .supports_shebang = false,
    .default_executable = "./a.exe",
    .python = "py",  // python3 is often a stub that opens the Microsoft Store
    // MinGW has no sanitizers, and an executable's stack size is set when it is linked.
    .diagnostic_options = "-D_GLIBCXX_DEBUG -Wl,--stack,268435456",
    .copy_command = "mkdir {directory} 2>nul & copy /y {from} {to} >nul",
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
