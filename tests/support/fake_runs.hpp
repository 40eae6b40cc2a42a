// Fake RunResults, for testing how pots-stress grades and reports a run.
#pragma once

#include <string>

#include "answer/solver.hpp"
#include "stress/grading/test_result.hpp"
#include "stress/report/reproduce.hpp"

namespace support {

inline pots::RunResult make_run(const std::string& stdout_text, const std::string& stderr_text = "",
                                int exit_code = 0) {
  pots::RunResult run;
  run.stdout_buffer.append(stdout_text);
  run.stderr_buffer.append(stderr_text);
  run.exit_code = exit_code;
  return run;
}

inline pots::RunResult make_crashed_run(const std::string& stdout_text) {
  pots::RunResult run = make_run(stdout_text);
  run.crash_cause = "signal SIGSEGV";
  return run;
}

inline pots::RunResult make_killed_run(const std::string& stdout_text, pots::ResourceUsage usage) {
  pots::RunResult run = make_run(stdout_text);
  run.was_killed = true;
  run.usage = usage;
  return run;
}

// Grades one test case under the default limits.
inline pots::TestResult grade_fake_run(const pots::RunResult& run,
                                       const pots::Puzzle& puzzle = {1, 1, 1}) {
  pots::SearchTree tree{};
  const pots::TestCase test_case{1, puzzle, solve_puzzle(puzzle, tree).step_count};
  return {test_case, grade_run(test_case, run, {})};
}

// The diagnostic run has relaxed limits.
inline pots::TestResult grade_fake_runs(const pots::RunResult& judge,
                                        const pots::RunResult& diagnostic,
                                        const pots::Puzzle& puzzle = {1, 1, 1}) {
  pots::TestResult result = grade_fake_run(judge, puzzle);
  result.diagnostic = grade_run(result.test_case, diagnostic, {std::chrono::seconds(3), 500'000});
  return result;
}

// Operands with a known extension count as a source file, whether or not it exists.
inline pots::ReportContext make_context(const pots::Command& operands = {"./mine"},
                                        const pots::Platform& platform = pots::posix_platform) {
  pots::Command invocation = {"pots-stress"};
  invocation.append_range(operands);
  const pots::Language* const language =
      operands.size() == 1 ? pots::find_language(operands[0]) : nullptr;
  return {{.invocation = invocation}, {operands, language}, {.judge_command = operands}, platform};
}

}  // namespace support
