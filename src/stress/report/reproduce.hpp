// The shell command that reproduces a failure, in the current directory.
#pragma once

#include <string>

#include "answer/format.hpp"
#include "stress/grading/test_result.hpp"
#include "stress/options.hpp"
#include "stress/toolchain/build.hpp"

namespace pots {

// The inputs of a report, other than the SubmissionResult.
struct ReportContext {
  Options options;
  Solution solution;
  BuildResult build;
  Platform platform = host_platform;
};

// In a shell, such a run could allocate without a bound, or overwrite one of the user's files.
inline bool is_unsafe_in_shell(const GradedRun& graded) {
  return graded.has_created_file ||
         (graded.run.was_killed && graded.run.usage.max_rss > graded.limits.memory);
}

// Copies the source file if its compiler requires a name, and compiles it.
inline std::string format_build_command(BuildSettings settings, const Platform& platform) {
  const Language& language = settings.language;
  std::string copy;
  if (!language.copy_name.empty()) {
    const std::string from = format_command({settings.source}, platform);
    settings.source = settings.class_directory + "/" + std::string(language.copy_name);
    copy = replace_all(platform.copy_command, "{directory}", settings.class_directory);
    copy = replace_all(copy, "{to}", format_command({settings.source}, platform));
    copy = replace_all(copy, "{from}", from) + " && ";  // last, as it is the user's text
  }
  return copy +
         format_command(expand_command(language.compile_command, settings, platform), platform);
}

inline std::string format_reproduce_command(const std::optional<TestResult>& failure,
                                            const ReportContext& context) {
  const auto& [options, solution, build, platform] = context;
  const Language* const language = solution.language;
  const bool is_unsafe = failure && (is_unsafe_in_shell(failure->judge) ||
                                     is_unsafe_in_shell(failure->get_last_run()));
  // javac rejects a byte order mark, and cmd has no command that removes one.
  const bool needs_copy = build.has_byte_order_mark && !language->main_class.empty();
  if (is_unsafe || needs_copy) return format_command(options.invocation, platform);

  const std::string echo =
      failure ? "echo " + format_puzzle(failure->test_case.puzzle) + " | " : "";
  if (language == nullptr) return echo + format_command(solution.operands, platform);

  const bool needs_checks =
      failure && failure->diagnostic &&
      (failure->judge.verdict == Verdict::accepted || failure->diagnostic->sanitizer_report);
  const BuildKind kind = needs_checks ? BuildKind::diagnostic : BuildKind::judge;
  const BuildSettings settings{*language,
                               solution.operands[0],
                               platform.default_executable,
                               "a.classes",
                               options.limits.memory,
                               get_build_options(*language, build.dialect, kind, "", platform)};
  std::string run =
      echo + format_command(expand_command(language->run_command, settings, platform), platform);
  if (language->compile_command.empty()) return run;
  return format_build_command(settings, platform) + (failure ? " && " + run : "");
}

}  // namespace pots
