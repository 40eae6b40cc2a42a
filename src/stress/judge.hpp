// Judges a solution on every test case: a command as it is, or a source file after building it.
#pragma once

#include <optional>
#include <stdexcept>
#include <string>
#include <vector>

#include "process/environment.hpp"
#include "stress/compiler.hpp"
#include "stress/progress.hpp"
#include "stress/solution.hpp"
#include "stress/submission_result.hpp"
#include "stress/test_cases.hpp"

namespace pots {

// `diagnostic_command` runs the diagnostic build, or is empty. Throws SpawnError.
inline SubmissionResult judge_command(const Command& command, const Command& diagnostic_command,
                                      const Limits& limits, const ProgressLine& progress) {
  const std::vector<TestCase> test_cases = generate_test_cases();
  return run_test_cases(test_cases, [&](const TestCase& test_case) {
    const std::string puzzle = format_puzzle(test_case.puzzle);
    progress.show_text("Test " + std::to_string(test_case.number) + " of " +
                       std::to_string(test_cases.size()) + ": " + puzzle);
    TestResult judged = run_test_case(test_case, limits, [&](const Limits& run_limits) {
      return run_command(command, puzzle + "\n", run_limits);
    });
    if (diagnostic_command.empty()) return judged;
    const Limits relaxed = get_diagnostic_limits(judged);
    return merge_results(
        judged,
        grade_run(test_case, run_command(diagnostic_command, puzzle + "\n", relaxed), relaxed));
  });
}

inline BuildSettings make_build_settings(const Solution& solution, BuildKind kind,
                                         const TemporaryDirectory& directory) {
  return {*solution.language, solution.command[0], get_build_options(solution, kind, host_platform),
          directory.get_path(kind == BuildKind::judge ? "judge.exe" : "diagnostic.exe")};
}

inline Command get_run_command(const BuildSettings& settings) {
  return expand_command(settings.language.run_command, settings, host_platform);
}

// Returns the command that runs the judge build, or an empty one after a compile error.
inline Command compile_judge_build(Solution& solution, const TemporaryDirectory& directory,
                                   const Limits& limits = compile_limits) {
  const BuildSettings settings = make_build_settings(solution, BuildKind::judge, directory);
  RunResult run = compile_source(settings, limits);
  if (run.was_killed) {
    const bool is_memory = find_exceeded_limit(run, limits) == ExceededLimit::memory;
    solution.build_note =
        "The compiler was killed at its " + std::string(is_memory ? "memory" : "time") + " limit.";
  } else if (!has_succeeded(run)) {
    solution.uses_fallback = true;
    const RunResult fallback_run =
        compile_source(make_build_settings(solution, BuildKind::judge, directory), limits);
    solution.uses_fallback = has_succeeded(fallback_run);
    if (solution.uses_fallback) run = fallback_run;
  }
  // The directory will no longer exist when the user reads this.
  std::string& output = solution.compiler_output = run.stderr_buffer.get_excerpt();
  for (std::size_t start = 0; (start = output.find(settings.output, start)) != std::string::npos;) {
    output.erase(start, settings.output.size() + 1);
  }
  return has_succeeded(run) ? get_run_command(settings) : Command();
}

// Returns the command that runs the diagnostic build, or an empty one if there is none.
inline Command compile_diagnostic_build(Solution& solution, const TemporaryDirectory& directory) {
  if (!solution.language->is_native) return {};
  if (find_toolchain_error(*solution.language, host_platform.diagnostic_options, directory)) {
    solution.build_note =
        "Only the judge build ran, as the sanitizer runtime is missing or unusable.";
    return {};
  }
  const BuildSettings settings = make_build_settings(solution, BuildKind::diagnostic, directory);
  if (has_succeeded(compile_source(settings))) return get_run_command(settings);
  solution.build_note = "Only the judge build ran, as the diagnostic build does not compile.";
  return {};
}

// Records in `solution` how it was built.
inline SubmissionResult judge_source(Solution& solution, const Limits& limits,
                                     const ProgressLine& progress) {
  const TemporaryDirectory directory;
  // A compiler that is killed leaves its own temporary files behind.
  for (const char* name : {"TMPDIR", "TMP"})
    set_environment_variable(name, directory.get_path("."));
  progress.show_text("Compiling");
  if (const auto error = find_toolchain_error(*solution.language, "", directory))
    throw std::runtime_error(*error);
  const Command command = compile_judge_build(solution, directory);
  if (command.empty()) return {Verdict::compile_error};
  return judge_command(command, compile_diagnostic_build(solution, directory), limits, progress);
}

}  // namespace pots
