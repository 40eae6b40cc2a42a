// Describes why the OS could not execute a command, and what to type instead.
#pragma once

#include <string>
#include <system_error>

#include "process/file_system.hpp"
#include "stress/options.hpp"
#include "stress/toolchain/platform.hpp"
#include "stress/toolchain/solution.hpp"

namespace pots {

// By content, as some file systems mark every file as executable.
inline bool is_program_file(const std::string& path, const Platform& platform) {
  if (get_file_type(path) != FileType::regular) return false;
  const std::string prefix = read_file_prefix(path, 4).value_or("");
  if (!platform.supports_shebang) return prefix.starts_with("MZ");
  return prefix.starts_with("#!") || prefix == "\177ELF" || prefix == "\xCF\xFA\xED\xFE";  // Mach-O
}

// `self` is the text that runs pots-stress itself.
inline std::string describe_spawn_cause(const std::string& program, std::error_code reason,
                                        const std::string& self, const Platform& platform) {
  const FileType type = get_file_type(program);
  const bool is_missing = reason == std::errc::no_such_file_or_directory;
  if (type == FileType::not_found) {
    if (!is_missing) return reason.message();
    const bool may_be_command = program.contains(' ') && !program.contains('/');
    return std::string("no such file or program") +
           (may_be_command ? "; if this is an entire command, omit the quotes" : "");
  }
  if (type == FileType::directory) return "it is a directory; give one file";
  if (!is_program_file(program, platform)) {
    return "it is not a C, C++, Java or Python source file; give the command that runs it";
  }
  if (!platform.supports_shebang) return reason.message();
  if (is_missing && !program.contains('/')) {
    return "a program in the current directory needs ./ before it: " + self + " " +
           platform.quote_argument("./" + program);
  }
  if (is_missing)
    return "its interpreter is missing; in a script, check the #! line, which must not end in CRLF";
  if (reason == std::errc::permission_denied) return "permission denied; try chmod +x";
  return reason.message();
}

// Whether a command that could not be spawned was meant as several files, or a file and an option.
inline bool is_file_list(const Command& command) {
  const FileType type = get_file_type(command[0]);
  if (type == FileType::not_found) return command[0].contains('*');  // cmd does not expand it
  return command.size() > 1 &&
         ((type == FileType::regular && find_language(command[0]) != nullptr) ||
          get_file_type(command[1]) != FileType::not_found);
}

inline std::string describe_spawn_error(const SpawnError& error, const Solution& solution,
                                        const Options& options) {
  const std::string prefix = "cannot spawn " + host_platform.quote_argument(error.program) + ": ";
  if (solution.language != nullptr) {  // a tool, or a program that was just built
    const bool is_missing = error.code() == std::errc::no_such_file_or_directory;
    return prefix + (is_missing ? "not found; install it, and add its directory to PATH"
                                : error.code().message());
  }
  if (is_file_list(solution.operands))
    return UsageError("give one file, and put any options before it").what();
  const std::string self = format_command({options.invocation[0]}, host_platform);
  return prefix + describe_spawn_cause(error.program, error.code(), self, host_platform);
}

}  // namespace pots
