// Grades one run. As on a judge, the order of precedence is: time, memory, output size, runtime
// error, answer.
#pragma once

#include <algorithm>
#include <optional>
#include <stdexcept>
#include <string>
#include <utility>

#include "check/grade_answer.hpp"
#include "check/parse_answer.hpp"
#include "process/run_result.hpp"
#include "stress/grading/sanitizer.hpp"

namespace pots {

struct GradedRun {
  RunResult run;
  Limits limits;
  ExceededLimit exceeded_limit = find_exceeded_limit(run, limits);
  Verdict verdict = Verdict::accepted;
  CheckerResult checker_result{};        // on stdout, whatever the verdict
  ParsedAnswer parsed{};                 // from the start of stdout
  bool has_trailing_text = false;        // after that answer, other than an operation
  bool has_second_answer = false;        // that text starts with another answer
  bool contains_correct_answer = false;  // at the start or near the end of stdout
  bool has_exhausted_heap = false;       // a JVM's heap, whose size is the memory limit
  bool has_created_file = false;         // in the empty directory of a source file's run
  std::optional<SanitizerReport> sanitizer_report{};
};

// A prompt may precede the count without whitespace, so this does not rely on token boundaries.
inline bool has_correct_answer_near_end(const std::string& output, const TestCase& test_case) {
  constexpr std::size_t window_bytes = 4096;  // twice the longest answer
  const bool is_solvable = test_case.expected_step_count != impossible;
  const std::string first_token =
      is_solvable ? std::to_string(test_case.expected_step_count) : impossible_token;
  std::size_t start = output.size() - std::min(output.size(), window_bytes);
  for (; (start = output.find(first_token, start)) != std::string::npos; ++start) {
    const bool continues_number =
        start > 0 && is_solvable && std::string_view("0123456789-.").contains(output[start - 1]);
    if (continues_number) continue;
    Tokenizer tokenizer(output.substr(start));
    tokenizer.read_token();
    if (grade_answer(parse_answer(tokenizer), test_case).verdict == Verdict::accepted) return true;
  }
  return false;
}

// Debug output often starts with 0, so an answer of 0 steps counts only at the end of the output.
inline bool parse_second_answer(Tokenizer& tokenizer) {
  const ParsedAnswer parsed = parse_answer(tokenizer);
  return parsed.is_complete() && (parsed.answer.step_count != 0 || tokenizer.token().empty());
}

// Sets the fields of `result` that describe stdout.
inline void check_stdout(const TestCase& test_case, GradedRun& result) {
  const OutputBuffer& output = result.run.stdout_buffer;
  Tokenizer tokenizer(output.head());
  tokenizer.read_token();
  const ParsedAnswer& parsed = result.parsed = parse_answer(tokenizer);
  CheckerResult& checked = result.checker_result;
  checked = grade_answer(parsed, test_case);
  if (checked.verdict == Verdict::judge_error) {
    throw std::logic_error("the checker failed on " + format_puzzle(test_case.puzzle) + ": " +
                           checked.reason);
  }
  const bool starts_correctly = checked.verdict == Verdict::accepted;
  result.has_trailing_text =
      parsed.is_complete() && !parsed.has_extra_operation && !tokenizer.token().empty();
  result.contains_correct_answer =
      starts_correctly || has_correct_answer_near_end(output.get_excerpt(), test_case);
  if (starts_correctly) {
    checked = expect_eof(tokenizer);
  } else if (result.contains_correct_answer && checked.verdict == Verdict::wrong_answer) {
    // What was parsed as the answer, such as the first 0 of a line 0 0, is not meant as one.
    checked = {Verdict::presentation_error, "other text precedes a correct answer", parsed.line};
  }
  result.has_second_answer =
      result.has_trailing_text && parsed.answer.step_count != 0 && parse_second_answer(tokenizer);
}

// The second message is for a heap that is too full to print the first.
inline bool reports_exhausted_heap(const std::string& stderr_text) {
  return stderr_text.contains("java.lang.OutOfMemoryError: Java heap space") ||
         stderr_text.contains(
             "java.lang.OutOfMemoryError thrown from the UncaughtExceptionHandler");
}

inline Verdict get_verdict(const GradedRun& result) {
  switch (result.exceeded_limit) {
    case ExceededLimit::cpu_time:
    case ExceededLimit::wall_time: return Verdict::time_limit_exceeded;
    case ExceededLimit::memory: return Verdict::memory_limit_exceeded;
    case ExceededLimit::output: return Verdict::output_limit_exceeded;
    case ExceededLimit::none: break;
  }
  if (result.has_exhausted_heap) return Verdict::memory_limit_exceeded;
  if (!result.run.crash_cause.empty() || result.run.exit_code != 0) return Verdict::runtime_error;
  const bool is_correct = result.checker_result.verdict == Verdict::accepted;
  return is_correct ? Verdict::accepted : Verdict::wrong_answer;
}

// Throws std::logic_error if stdout shows that test_case.expected_step_count is wrong.
inline GradedRun grade_run(const TestCase& test_case, RunResult run, const Limits& limits,
                           bool has_heap_limit = false) {
  GradedRun result{std::move(run), limits};
  const std::string stderr_text = result.run.stderr_buffer.get_excerpt();
  check_stdout(test_case, result);
  result.has_exhausted_heap = has_heap_limit && reports_exhausted_heap(stderr_text);
  result.verdict = get_verdict(result);
  if (result.verdict != Verdict::accepted)
    result.sanitizer_report = find_sanitizer_report(stderr_text);
  return result;
}

inline bool has_exceeded_limit(const GradedRun& graded) {
  return graded.exceeded_limit != ExceededLimit::none || graded.has_exhausted_heap;
}

}  // namespace pots
