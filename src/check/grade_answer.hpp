// Grades a parsed answer: simulates its operations, then compares its step count.
#pragma once

#include <cassert>
#include <string>

#include "check/checker_result.hpp"
#include "check/parse_answer.hpp"

namespace pots {

inline State simulate_path(const Puzzle& puzzle, const Path& path) {
  State state{0, 0};
  for (const Operation operation : path) state = apply_operation(puzzle, state, operation);
  return state;
}

// Returns "" unless `path` reaches a goal before its last operation.
inline std::string describe_early_goal(const Puzzle& puzzle, const Path& path) {
  State state{0, 0};
  for (std::size_t step = 0; step < path.size(); ++step) {
    if (is_goal(puzzle, state)) {
      const std::string pot = state.a == puzzle.target ? "1" : "2";
      return "; pot " + pot + " already held " + format_count(puzzle.target, "litre") +
             (step == 0 ? " at the start" : " after step " + std::to_string(step));
    }
    state = apply_operation(puzzle, state, path[step]);
  }
  return "";
}

inline CheckerResult make_count_error(Verdict verdict, StepCount expected, StepCount actual) {
  return {verdict,
          "expected " + format_step_count(expected) + ", found " + format_step_count(actual)};
}

inline CheckerResult grade_path(const Answer& answer, const TestCase& test_case) {
  const StepCount expected = test_case.expected_step_count;
  const StepCount actual = answer.step_count;
  if (actual == impossible && expected == impossible) return {};
  if (actual == impossible || actual > max_step_count) {
    return make_count_error(Verdict::wrong_answer, expected, actual);
  }
  assert(std::ssize(answer.path) == actual);

  const State state = simulate_path(test_case.puzzle, answer.path);
  if (!is_goal(test_case.puzzle, state)) {
    if (expected == impossible) return make_count_error(Verdict::wrong_answer, expected, actual);
    return {Verdict::wrong_answer,
            "expected to end with " + format_count(test_case.puzzle.target, "litre") +
                " in a pot, found " + std::to_string(state.a) + " and " + std::to_string(state.b)};
  }
  if (actual == expected) return {};
  // A valid path that is shorter than the BFS's shows a bug in the checker, not in the solution.
  const bool is_shorter = expected == impossible || actual < expected;
  return make_count_error(is_shorter ? Verdict::judge_error : Verdict::wrong_answer, expected,
                          actual);
}

inline std::string describe_extra_operation(StepCount step_count) {
  if (step_count == impossible) return "an operation follows impossible";
  return "the count is " + std::to_string(step_count) + ", but more operations follow";
}

inline CheckerResult grade_answer(const ParsedAnswer& parsed, const TestCase& test_case) {
  if (parsed.format_result.verdict != Verdict::accepted) return parsed.format_result;
  const Answer& answer = parsed.answer;
  CheckerResult result = grade_path(answer, test_case);
  result.line = parsed.line;
  if (result.verdict != Verdict::accepted) {
    result.reason += describe_early_goal(test_case.puzzle, answer.path);
    if (parsed.has_extra_operation)
      result.reason += "; " + describe_extra_operation(answer.step_count);
  } else if (parsed.has_extra_operation) {
    // The error is in this answer's count, not in the next answer.
    result.verdict = Verdict::presentation_error;
    result.reason = describe_extra_operation(answer.step_count);
  }
  return result;
}

}  // namespace pots
