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
#include "stress/sanitizer.hpp"
#include "stress/solution.hpp"

namespace pots {

struct TestResult {
  TestCase test_case;
  RunResult run;
  Limits limits;
  Verdict verdict = Verdict::accepted;
  CheckerResult checker_result{};        // on stdout, whatever the verdict
  Answer answer{};                       // as parsed from the start of stdout
  bool has_trailing_text = false;        // after that answer, other than an operation
  bool has_second_answer = false;        // that text starts with another answer
  bool contains_correct_answer = false;  // at the start or near the end of stdout
  std::optional<SanitizerReport> sanitizer_report{};
  std::optional<BuildKind> only_failed_build{};  // set if the other build passed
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
inline void check_stdout(TestResult& result) {
  const OutputBuffer& output = result.run.stdout_buffer;
  Tokenizer tokenizer(output.head());
  tokenizer.read_token();
  const ParsedAnswer parsed = parse_answer(tokenizer);
  CheckerResult& checked = result.checker_result;
  checked = grade_answer(parsed, result.test_case);
  if (checked.verdict == Verdict::judge_error) {
    throw std::logic_error("the checker failed on " + format_puzzle(result.test_case.puzzle) +
                           ": " + checked.reason);
  }
  const bool starts_correctly = checked.verdict == Verdict::accepted;
  result.answer = parsed.answer;
  result.has_trailing_text =
      parsed.is_complete() && !parsed.has_extra_operation && !tokenizer.token().empty();
  result.contains_correct_answer =
      starts_correctly || has_correct_answer_near_end(output.get_excerpt(), result.test_case);
  if (starts_correctly) {
    checked = expect_eof(tokenizer);
  } else if (result.contains_correct_answer && checked.verdict == Verdict::wrong_answer) {
    // What was parsed as the answer, such as the first 0 of a line 0 0, is not meant as one.
    checked = {Verdict::presentation_error, "other text precedes a correct answer", parsed.line};
  }
  result.has_second_answer =
      result.has_trailing_text && parsed.answer.step_count != 0 && parse_second_answer(tokenizer);
}

inline Verdict get_verdict(const TestResult& result) {
  switch (find_exceeded_limit(result.run, result.limits)) {
    case ExceededLimit::cpu_time:
    case ExceededLimit::wall_time: return Verdict::time_limit_exceeded;
    case ExceededLimit::memory: return Verdict::memory_limit_exceeded;
    case ExceededLimit::output: return Verdict::output_limit_exceeded;
    case ExceededLimit::none: break;
  }
  if (!result.run.crash_cause.empty() || result.run.exit_code != 0) return Verdict::runtime_error;
  const bool is_correct = result.checker_result.verdict == Verdict::accepted;
  return is_correct ? Verdict::accepted : Verdict::wrong_answer;
}

// Throws std::logic_error if stdout shows that test_case.expected_step_count is wrong.
inline TestResult grade_run(const TestCase& test_case, RunResult run, const Limits& limits) {
  TestResult result{test_case, std::move(run), limits};
  check_stdout(result);
  result.verdict = get_verdict(result);
  if (result.verdict != Verdict::accepted) {
    result.sanitizer_report = find_sanitizer_report(result.run.stderr_buffer.get_excerpt());
  }
  return result;
}

inline bool has_exceeded_limit(const TestResult& result) {
  return find_exceeded_limit(result.run, result.limits) != ExceededLimit::none;
}

}  // namespace pots
