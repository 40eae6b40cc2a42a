// Runs a built solution on the test cases in order, up to its first failure.
#pragma once

#include <algorithm>
#include <cassert>
#include <span>
#include <stdexcept>
#include <string>
#include <utility>

#include "stress/grading/test_result.hpp"
#include "stress/toolchain/build.hpp"

namespace pots {

// The dynamic loader fails before main, for example if libstdc++ is older than the compiler.
inline void throw_if_loader_failed(const RunResult& run, const std::string& program) {
  const std::string prefix = "cannot load the compiled program: ";
  if (run.crash_cause.contains(" DLL")) throw std::runtime_error(prefix + run.crash_cause);
  for (const std::string& line : split_lines(run.stderr_buffer.head())) {
    if (!line.starts_with(program + ": ")) continue;
    const std::string message = line.substr(program.size() + 2);
    if (message.starts_with("error while loading") || message.starts_with("symbol lookup error") ||
        message.contains(" not found (required by "))
      throw std::runtime_error(prefix + quote_text(message, 300));
  }
}

// A command runs in the user's directory, and each run of a source file in a new, empty one.
inline GradedRun run_build(const TestCase& test_case, const Command& command,
                           const Language* language, Limits limits) {
  const std::string input = format_puzzle(test_case.puzzle) + "\n";
  if (language == nullptr) return grade_run(test_case, run_command(command, input, limits), limits);
  limits.memory += language->jvm_memory;
  const TemporaryDirectory directory;
  RunResult run = run_command(command, input, limits, directory.get_path());
  if (run.is_input_unread && !has_succeeded(run)) {
    throw_if_loader_failed(run, command[0]);
    throw_if_toolchain_fails(*language);
  }
  GradedRun graded = grade_run(test_case, std::move(run), limits, language->jvm_memory > 0);
  graded.has_created_file = !directory.list_files().empty();
  return graded;
}

// Enough for unoptimized, instrumented code, which can be tens of times slower than the judge
// build, and keeps local arrays that -O2 removes.
inline Limits get_diagnostic_limits(const GradedRun& judge) {
  using namespace std::chrono_literals;
  const Limits& limits = judge.limits;
  Duration extra_time = 2s;
  if (judge.verdict == Verdict::accepted) extra_time += 100 * judge.run.usage.cpu_time;
  // An infinite loop would use all of the extra time, and a sanitizer's report needs under 1 s.
  if (judge.verdict == Verdict::time_limit_exceeded)
    extra_time = std::max<Duration>(1s - limits.cpu_time, 0s);
  constexpr Kilobytes stack = 262'144;
  return {limits.cpu_time + extra_time, 4 * std::max(limits.memory, Limits().memory) + stack,
          limits.wall_time + 10 * extra_time, stack};
}

// Throws SpawnError, and std::runtime_error if the toolchain is at fault.
inline TestResult run_test_case(const TestCase& test_case, const Solution& solution,
                                const BuildResult& build, const Limits& limits) {
  TestResult result{test_case,
                    run_build(test_case, build.judge_command, solution.language, limits)};
  // A solution that blocks would block again, and show nothing more.
  if (!build.diagnostic_command.empty() &&
      result.judge.exceeded_limit != ExceededLimit::wall_time) {
    result.diagnostic = run_build(test_case, build.diagnostic_command, solution.language,
                                  get_diagnostic_limits(result.judge));
  }
  return result;
}

// judge_test_case(test_case) returns a TestResult.
SubmissionResult run_test_cases(std::span<const TestCase> test_cases, auto judge_test_case) {
  assert(!test_cases.empty());
  ResourceUsage max_usage;
  for (const TestCase& test_case : test_cases) {
    TestResult result = judge_test_case(test_case);
    const Verdict verdict = result.get_decisive_run().verdict;
    if (verdict != Verdict::accepted)
      return {verdict, test_cases.size(), max_usage, std::move(result)};
    const ResourceUsage& usage = result.judge.run.usage;
    max_usage.cpu_time = std::max(max_usage.cpu_time, usage.cpu_time);
    max_usage.max_rss = std::max(max_usage.max_rss, usage.max_rss);
    max_usage.max_rss_bound = std::max(max_usage.max_rss_bound, usage.max_rss_bound);
  }
  return {Verdict::accepted, test_cases.size(), max_usage};
}

}  // namespace pots
