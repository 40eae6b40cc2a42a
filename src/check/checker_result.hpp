// The verdicts of an online judge, the checker's result, and the messages that report it.
#pragma once

#include <cassert>
#include <string>

#include "answer/format.hpp"
#include "check/test_case.hpp"
#include "text/stream.hpp"

namespace pots {

enum class Verdict {
  // The checker gives only these four. Their values are testlib's exit codes.
  accepted,
  wrong_answer,
  presentation_error,
  judge_error,

  time_limit_exceeded,
  memory_limit_exceeded,
  output_limit_exceeded,
  runtime_error,
  compile_error,
};

struct CheckerResult {
  Verdict verdict = Verdict::accepted;
  std::string reason;
  LineNumber line = 0;
  StepCount step = 0;  // 0 unless the error is in one operation
};

// Such as "line 3, step 2", with `detail` before the step.
inline std::string format_location(const CheckerResult& result, const std::string& detail = "") {
  const std::string step = result.step > 0 ? ", step " + std::to_string(result.step) : "";
  return "line " + std::to_string(result.line) + detail + step;
}

// Prefixes the reason for an error with its file, line and puzzle.
inline CheckerResult add_location(const CheckerResult& result, const char* file_name,
                                  const TestCase& test_case) {
  if (result.verdict == Verdict::accepted) return {};
  const std::string puzzle =
      ", puzzle " + std::to_string(test_case.number) + " (" + format_puzzle(test_case.puzzle) + ")";
  const std::string location = file_name + (" " + format_location(result, puzzle));
  return {result.verdict, location + ": " + result.reason};
}

inline std::string format_testlib_message(const CheckerResult& result) {
  assert(result.verdict <= Verdict::judge_error);
  const char* const prefixes[] = {"ok ", "wrong answer ", "wrong output format ", "FAIL "};
  return prefixes[static_cast<int>(result.verdict)] + result.reason;
}

}  // namespace pots
