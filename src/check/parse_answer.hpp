// Parses one answer, the jury's or the solution's: its step count, and then that many operations.
#pragma once

#include <cassert>
#include <string>

#include "answer/answer.hpp"
#include "check/checker_result.hpp"
#include "check/token_diagnostic.hpp"
#include "check/tokenizer.hpp"

namespace pots {

struct ParsedAnswer {
  LineNumber line = 0;     // where it starts
  bool has_count = false;  // or "impossible"; without either, `answer` is meaningless
  Answer answer{};
  bool has_extra_operation = false;
  CheckerResult format_result;  // accepted unless a token is invalid or missing

  // Whether every counted operation was read, so that the next token is not part of the answer.
  bool is_complete() const {
    return format_result.verdict == Verdict::accepted && answer.step_count <= max_step_count;
  }
};

// Returns no_operation for any other token. A loop would make checker.cpp 20% slower at -O2.
inline Operation parse_operation(std::string_view token) {
  if (token == operation_names[pour_1_2]) return pour_1_2;
  if (token == operation_names[pour_2_1]) return pour_2_1;
  if (token == operation_names[fill_1]) return fill_1;
  if (token == operation_names[fill_2]) return fill_2;
  if (token == operation_names[drop_1]) return drop_1;
  if (token == operation_names[drop_2]) return drop_2;
  return no_operation;
}

inline CheckerResult make_format_error(const Tokenizer& tokenizer, const std::string& expected,
                                       const std::string& found, StepCount step = 0) {
  return {Verdict::presentation_error, "expected " + expected + ", found " + found,
          tokenizer.line(), step};
}

using TokenDiagnoser = TokenDiagnostic (*)(const std::string& token, const std::string& line);

inline std::string describe_with_diagnostic(const Tokenizer& tokenizer,
                                            TokenDiagnoser diagnose_token) {
  const std::string token(tokenizer.token());
  const bool is_text = token.size() <= max_token_bytes && token.find('\0') == std::string::npos;
  if (token.empty() || !is_text) return describe_token(token, tokenizer.source());
  const TokenDiagnostic diagnostic = diagnose_token(token, tokenizer.get_rest_of_line());
  const std::string found = describe_token(diagnostic.found, tokenizer.source());
  return diagnostic.reason.empty() ? found : found + "; " + diagnostic.reason;
}

inline CheckerResult make_operation_error(const Tokenizer& tokenizer, const Answer& answer) {
  const StepCount step = static_cast<StepCount>(answer.path.size()) + 1;
  if (tokenizer.token().empty()) {
    const std::string reason = "the count is " + std::to_string(answer.step_count) +
                               ", but the answer ends after " +
                               format_count(answer.path.size(), "operation");
    return {Verdict::presentation_error, reason, tokenizer.line(), step};
  }
  return make_format_error(tokenizer, "an operation such as FILL(1) or POUR(1,2)",
                           describe_with_diagnostic(tokenizer, diagnose_operation), step);
}

// Returns false at a token that is not an operation, before the count is reached.
// Flattened, as this loop reads nearly every token of the output.
[[gnu::flatten]] inline bool parse_operations(Tokenizer& tokenizer, Answer& answer) {
  assert(answer.step_count >= 0 && answer.step_count <= max_step_count);
  answer.path.reserve(static_cast<std::size_t>(answer.step_count));
  for (StepCount step = 0; step < answer.step_count; ++step) {
    tokenizer.read_token();
    const Operation operation = parse_operation(tokenizer.token());
    if (operation == no_operation) return false;
    answer.path.push_back(operation);
  }
  return true;
}

// Starts at the answer's first token, and stops at the token after its last, or at an error.
inline ParsedAnswer parse_answer(Tokenizer& tokenizer) {
  ParsedAnswer parsed;
  parsed.line = tokenizer.line();
  if (tokenizer.token() == impossible_token) {
    parsed.has_count = true;
    parsed.answer.step_count = impossible;
  } else {
    const std::optional<int> count = parse_number(tokenizer.token());
    if (!count) {
      const std::string found = describe_with_diagnostic(tokenizer, diagnose_count);
      parsed.format_result = make_format_error(tokenizer, "a step count or impossible", found);
      return parsed;
    }
    parsed.has_count = true;
    parsed.answer.step_count = *count;
    if (*count > max_step_count) return parsed;  // wrong whatever follows, which may be infinite
    if (!parse_operations(tokenizer, parsed.answer)) {
      parsed.format_result = make_operation_error(tokenizer, parsed.answer);
      return parsed;
    }
  }
  tokenizer.read_token();
  parsed.has_extra_operation = parse_operation(tokenizer.token()) != no_operation;
  return parsed;
}

// To be called after the last answer.
inline CheckerResult expect_eof(const Tokenizer& tokenizer) {
  if (tokenizer.token().empty()) return {};
  return make_format_error(tokenizer, "nothing after the last answer",
                           describe_token(tokenizer.token(), tokenizer.source()));
}

}  // namespace pots
