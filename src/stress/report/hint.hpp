// The hint after a failed test. Each hint rests on something that the runs showed.
#pragma once

#include <cassert>
#include <string>

#include "stress/grading/test_cases.hpp"
#include "stress/grading/test_result.hpp"
#include "stress/options.hpp"
#include "stress/report/overflow_error.hpp"
#include "stress/toolchain/build.hpp"

namespace pots {

constexpr const char* extra_output_hint =
    "Print only the answer. Prompts and debug output can go to stderr.";
constexpr const char* search_hint =
    "No test has over 400 reachable states. Check that the BFS marks each state as visited, pops "
    "the queue, and stops when the queue is empty.\n";

// A traceback and a sanitizer report both come with a nonzero exit code.
inline bool has_crashed(const GradedRun& graded) {
  return graded.verdict == Verdict::runtime_error &&
         (!graded.run.crash_cause.empty() || !graded.run.stderr_buffer.empty());
}

inline bool may_be_searching(const GradedRun& graded) {
  return !graded.run.is_input_unread && !graded.contains_correct_answer;
}

inline bool has_search_overflowed(const GradedRun& graded) {
  if (!may_be_searching(graded)) return false;
  if (graded.sanitizer_report) return reports_overflow(*graded.sanitizer_report);
  return reports_overflow(graded.run.stderr_buffer.get_excerpt());
}

// This and the next function return a line, or "" if the hint does not apply.
inline std::string suggest_source_file(const TestResult& failure, const Solution& solution) {
  if (failure.judge.sanitizer_report || solution.language != nullptr || !may_be_native(solution))
    return "";
  return "For C or C++, give pots-stress the source file instead, to add run-time checks.\n";
}

// For CPU time or memory.
inline std::string suggest_limit_cause(const TestResult& failure, const Solution& solution,
                                       bool is_memory) {
  const GradedRun& last = failure.get_last_run();
  if (last.sanitizer_report) return has_search_overflowed(last) ? search_hint : "";
  if (last.contains_correct_answer || failure.judge.contains_correct_answer) {
    // A command such as java Main.java includes its compiler's memory.
    const bool is_own_memory = solution.language != nullptr || may_be_native(solution);
    return is_memory && is_own_memory
               ? "Check the array sizes: no test has over 400 reachable states.\n"
               : "";
  }
  if (!may_be_searching(last) || !(last.run.was_killed || last.has_exhausted_heap)) return "";
  return "Check that the BFS marks each state as visited and pops the queue, and that " +
         std::string(is_memory ? "no array is far larger than the 400 reachable states need.\n"
                               : "the input loop stops at EOF.\n");
}

// One answer is no evidence at the memory limit, which may be polled just before the exit.
inline bool has_ignored_eof(const GradedRun& graded) {
  return graded.run.was_killed &&
         (graded.has_second_answer ||
          (graded.contains_correct_answer && graded.exceeded_limit != ExceededLimit::memory));
}

inline std::string get_limit_hint(const TestResult& failure, const Solution& solution) {
  const GradedRun& failed = failure.get_decisive_run();
  const bool is_memory = failed.verdict == Verdict::memory_limit_exceeded;
  std::string option_hint = std::string("To raise the limit, put ") +
                            (is_memory ? memory_option : time_option) +
                            (is_memory ? " KB" : " MS") + " before the solution.\n";
  // A loop would have reached the CPU time limit first.
  if (failed.exceeded_limit == ExceededLimit::wall_time) return option_hint;
  if (has_ignored_eof(failure.get_last_run()) ||
      (failed.has_second_answer && failed.run.was_killed))
    return "The solution printed an answer and did not exit. Check that it stops reading at EOF.\n";
  if (failed.verdict == Verdict::output_limit_exceeded)
    return failed.contains_correct_answer ? extra_output_hint : search_hint;
  return suggest_limit_cause(failure, solution, is_memory) + option_hint;
}

// Whether the exit code is all that is wrong. On Windows, an abort gives an exit code too.
inline bool has_only_wrong_exit_code(const GradedRun& graded) {
  const std::string stderr_text = graded.run.stderr_buffer.get_excerpt();
  const bool has_aborted =
      stderr_text.contains("Assertion ") || stderr_text.contains("terminate called");
  return graded.verdict == Verdict::runtime_error && graded.run.crash_cause.empty() &&
         !has_aborted && graded.checker_result.verdict == Verdict::accepted;
}

inline std::string get_crash_hint(const TestResult& failure, const Solution& solution) {
  // On a solvable puzzle, a search ends at the goal even if it revisits states.
  const bool is_unsolvable = failure.test_case.expected_step_count == impossible;
  return (is_unsolvable && has_search_overflowed(failure.get_last_run()) ? search_hint : "") +
         (failure.judge.run.crash_cause.empty() ? "" : suggest_source_file(failure, solution));
}

inline std::string get_wrong_answer_hint(const TestResult& failure, const Solution& solution) {
  const GradedRun& failed = failure.get_decisive_run();
  if (failed.has_second_answer) return "The solution printed a second answer. Print exactly one.\n";
  if (failed.contains_correct_answer || failed.has_trailing_text) return extra_output_hint;
  if (get_larger_capacity(failure.test_case.puzzle) <= exhaustive_capacity) return "";
  return "All " + format_count(failure.test_case.number - 1, "test") +
         " before this one passed, and none was larger. Check what depends on size: an array, a "
         "narrow type, or two states with one key.\n" +
         suggest_source_file(failure, solution);
}

// Returns "" if the runs support no hint.
inline std::string get_hint(const TestResult& failure, const Solution& solution,
                            const BuildResult& build) {
  const GradedRun& failed = failure.get_decisive_run();
  assert(failed.verdict != Verdict::accepted);
  // A run that crashed, or ran out of time or memory, may not have reached its first read.
  const bool ended_early = has_crashed(failed) || failed.verdict == Verdict::time_limit_exceeded ||
                           failed.verdict == Verdict::memory_limit_exceeded;
  const bool has_redirected_stdout =
      build.calls_freopen && failed.has_created_file && failed.run.stdout_buffer.empty();
  if (!ended_early && (failed.run.is_input_unread || has_redirected_stdout)) {
    return std::string("A judge gives the input on stdin, and reads the answer from stdout.") +
           (build.calls_freopen ? " Put each freopen under #ifndef ONLINE_JUDGE.\n" : "\n");
  }
  const std::string exit_code_hint = "Most judges require exit code 0.";
  if (!failure.get_last_run().sanitizer_report) {
    if (has_only_wrong_exit_code(failed) && may_be_native(solution))
      return exit_code_hint + "\nIn C or C++, declare int main, and end it with return 0.\n";
    if (failure.find_only_failed_build())
      return "Look for an uninitialized variable or other undefined behaviour.\n";
  }
  if (has_exceeded_limit(failed)) return get_limit_hint(failure, solution);
  if (has_crashed(failed)) return get_crash_hint(failure, solution);
  if (failed.verdict == Verdict::runtime_error) return exit_code_hint + "\n";
  return get_wrong_answer_hint(failure, solution);
}

}  // namespace pots
