// Fake RunResults, for testing how pots-stress grades and reports a run.
#pragma once

#include <string>

#include "answer/solver.hpp"
#include "stress/submission_result.hpp"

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

// Judges one test case under the default limits.
inline pots::SubmissionResult judge_fake_run(const pots::RunResult& run,
                                             const pots::Puzzle& puzzle = {1, 1, 1}) {
  pots::SearchTree tree{};
  const pots::TestCase test_cases[] = {{1, puzzle, solve_puzzle(puzzle, tree).step_count}};
  return pots::run_test_cases(
      test_cases, [&](const pots::TestCase& test_case) { return grade_run(test_case, run, {}); });
}

}  // namespace support
