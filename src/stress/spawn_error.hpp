// Explains why the OS could not execute a command, and what to type instead.
#pragma once

#include <string>
#include <system_error>

#include "process/file_system.hpp"
#include "stress/platform.hpp"

namespace pots {

// By content, as some file systems mark every file as executable.
inline bool is_program_file(const std::string& path, const Platform& platform) {
  if (get_file_type(path) != FileType::regular) return false;
  const std::string prefix = read_file_prefix(path, 4).value_or("");
  if (!platform.supports_shebang) return prefix.starts_with("MZ");
  return prefix.starts_with("#!") || prefix == "\177ELF" || prefix == "\xCF\xFA\xED\xFE";  // Mach-O
}

// `self` is the text that runs pots-stress itself.
inline std::string describe_spawn_error(const std::string& program, std::error_code reason,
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

}  // namespace pots
