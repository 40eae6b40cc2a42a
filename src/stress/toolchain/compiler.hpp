// Runs the toolchain on PATH. A compiler runs in the user's directory, so that its messages have
// the user's own path.
#pragma once

#include <algorithm>
#include <optional>
#include <stdexcept>
#include <string>

#include "process/file_system.hpp"
#include "process/runner.hpp"
#include "stress/toolchain/build_settings.hpp"
#include "stress/toolchain/temporary_directory.hpp"

namespace pots {

// Far above what a solution needs. They stop a compiler that hangs, as on an #include of a pipe.
constexpr Limits compile_limits{std::chrono::seconds(30), 2'097'152, std::chrono::seconds(30)};

inline bool is_error_line(const std::string& line) {
  return !line.starts_with(' ') && (line.contains(": error: ") || line.contains(": fatal error: "));
}

struct Compilation {
  Dialect dialect;
  RunResult run;

  std::ptrdiff_t count_errors() const {
    return std::ranges::count_if(split_lines(run.stderr_buffer.get_excerpt()), is_error_line);
  }
};

inline Compilation compile_dialect(BuildSettings settings, const Dialect& dialect, BuildKind kind,
                                   const Limits& limits = compile_limits) {
  // For a bare name, -include would prefer a file in the user's directory to the system's header.
  const TemporaryDirectory directory;
  for (const std::string& header : split_text(dialect.headers, ' '))
    write_file(directory.get_path(header), "#include <" + header + ">\n");
  settings.options =
      get_build_options(settings.language, dialect, kind, directory.get_path(), host_platform);
  const Command command = expand_command(settings.language.compile_command, settings);
  return {dialect, command.empty() ? RunResult() : run_command(command, "", limits)};
}

// Returns the first dialect that compiles or is killed, or else the one with the fewest errors.
inline Compilation compile_judge_build(const BuildSettings& settings, const Limits& limits) {
  std::vector<Compilation> failures;
  for (const Dialect& dialect : settings.language.dialects) {
    Compilation attempt = compile_dialect(settings, dialect, BuildKind::judge, limits);
    if (has_succeeded(attempt.run) || attempt.run.was_killed) return attempt;
    failures.push_back(attempt);
  }
  return *std::ranges::min_element(failures, {}, &Compilation::count_errors);
}

// Builds and runs an empty program. Returns nullopt on success, and otherwise a one-line reason.
inline std::optional<std::string> find_toolchain_error(const Language& language,
                                                       std::string_view options = "") {
  const TemporaryDirectory directory;
  const BuildSettings settings{
      language,
      directory.get_path(language.copy_name.empty() ? "empty" : language.copy_name),
      directory.get_path("empty.exe"),
      directory.get_path(),
      Limits().memory,
      split_text(options, ' ')};
  write_file(settings.source, language.empty_program);
  for (const std::string_view pattern : {language.compile_command, language.run_command}) {
    const Command command = expand_command(pattern, settings);
    if (command.empty()) continue;
    const RunResult run = run_command(command, "", compile_limits, directory.get_path());
    if (has_succeeded(run)) continue;
    const std::string program = format_command({command[0]}, host_platform);
    if (run.was_killed) return program + " was killed at its limits on an empty program";
    const Lines lines = split_lines(run.stderr_buffer.head());
    return program + " fails on an empty program" +
           (lines.empty() ? "" : ": " + quote_text(lines[0], 200));
  }
  return std::nullopt;
}

// This takes as long as many runs, so it is called only after a failure that it could explain.
inline void throw_if_toolchain_fails(const Language& language) {
  if (const auto error = find_toolchain_error(language)) throw std::runtime_error(*error);
}

}  // namespace pots
