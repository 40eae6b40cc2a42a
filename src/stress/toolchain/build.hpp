// Builds a solution in a temporary directory. A command needs no build.
#pragma once

#include <algorithm>
#include <fstream>
#include <memory>
#include <string>

#include "process/environment.hpp"
#include "stress/toolchain/compiler.hpp"
#include "stress/toolchain/solution.hpp"
#include "text/whitespace.hpp"

namespace pots {

struct BuildResult {
  Command judge_command{};       // empty after a compile error
  Command diagnostic_command{};  // empty without a diagnostic build
  Dialect dialect{};
  std::string compiler_messages{};
  std::string note{};           // one sentence for the report, or empty
  std::string compiled_path{};  // the source file or its copy, as the tools' messages name it
  bool has_byte_order_mark = false;
  bool calls_freopen = false;
  std::shared_ptr<const TemporaryDirectory> directory{};  // of the files that the commands need
};

// The executable names the functions that it imports, and none from a comment or a false #ifdef.
inline bool imports_freopen(const std::string& executable) {
  std::ifstream file(decode_path(executable), std::ios::binary);
  for (std::string symbol; std::getline(file, symbol, '\0');) {
    if (symbol.ends_with("freopen") || symbol.ends_with("freopen64")) return true;
  }
  return false;
}

// Returns why a compilation gave no program, if its messages do not say so, and otherwise "".
inline std::string describe_missing_program(const RunResult& run, const Limits& limits,
                                            const Language& language,
                                            const TemporaryDirectory& directory) {
  if (run.was_killed) {
    const bool is_memory = find_exceeded_limit(run, limits) == ExceededLimit::memory;
    return "The compiler was killed at its " + std::string(is_memory ? "memory" : "time") +
           " limit.";
  }
  const std::string name(language.main_class);
  if (name.empty() || !has_succeeded(run)) return "";
  if (std::ranges::contains(directory.list_files(), name + ".class")) return "";
  return "The file must have a top-level class " + name + ", and no package declaration.";
}

// Throws if there can be no verdict, as with an unreadable file or a broken toolchain.
inline BuildResult build_solution(const Solution& solution, Kilobytes memory_limit,
                                  const Limits& limits = compile_limits) {
  if (solution.language == nullptr) return {.judge_command = solution.operands};
  const Language& language = *solution.language;
  const std::string& source = solution.operands[0];
  const std::optional<std::string> prefix = read_file_prefix(source, byte_order_mark.size());
  if (!prefix) throw make_io_error("read", host_platform.quote_argument(source).c_str());

  BuildResult build{.compiled_path = source,
                    .has_byte_order_mark = prefix == byte_order_mark,
                    .directory = std::make_shared<TemporaryDirectory>()};
  const TemporaryDirectory& directory = *build.directory;
  // A compiler that is killed leaves its own temporary files behind.
  for (const char* name : {"TMPDIR", "TMP"}) set_environment_variable(name, directory.get_path());
  if (!language.copy_name.empty()) {
    build.compiled_path = directory.get_path(language.copy_name);
    // javac rejects a byte order mark.
    copy_file_suffix(source, build.has_byte_order_mark ? prefix->size() : 0, build.compiled_path);
  }

  BuildSettings settings{language, build.compiled_path, directory.get_path("judge.exe"),
                         directory.get_path(), memory_limit};
  const auto [dialect, run] = compile_judge_build(settings, limits);
  if (!has_succeeded(run)) throw_if_toolchain_fails(language);
  build.dialect = dialect;
  build.compiler_messages = run.stderr_buffer.get_excerpt();
  build.note = describe_missing_program(run, limits, language, directory);
  if (!has_succeeded(run) || !build.note.empty()) return build;
  build.judge_command = expand_command(language.run_command, settings);
  if (!language.is_native) return build;

  build.calls_freopen = imports_freopen(settings.executable);
  settings.executable = directory.get_path("diagnostic.exe");
  if (find_toolchain_error(language, host_platform.diagnostic_options)) {
    build.note = "Only the judge build ran, as the sanitizer runtime is missing or unusable.";
  } else if (!has_succeeded(compile_dialect(settings, dialect, BuildKind::diagnostic).run)) {
    build.note = "Only the judge build ran, as the diagnostic build does not compile.";
  } else {
    build.diagnostic_command = expand_command(language.run_command, settings);
  }
  return build;
}

}  // namespace pots
