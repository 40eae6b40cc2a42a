// Checks a solution's output, puzzle by puzzle, up to its first error. The puzzles and the jury's
// answers are always read to EOF, so that an invalid test is never reported as the solution's
// error.
#pragma once

#include <cstdio>

#include "answer/solver.hpp"
#include "answer/trace.hpp"
#include "check/grade_answer.hpp"
#include "check/parse_answer.hpp"
#include "input/puzzle_reader.hpp"

namespace pots {

// Starts at the answer's first token, and stops at the token after its last. `trace` may be null.
inline CheckerResult check_answer(Tokenizer& tokenizer, const TestCase& test_case,
                                  std::FILE* trace) {
  const ParsedAnswer parsed = parse_answer(tokenizer);
  if (trace != nullptr && parsed.has_count) {
    Sink sink(trace);
    write_trace(test_case.puzzle, parsed.answer, test_case.number == 1, sink);
  }
  return add_location(grade_answer(parsed, test_case), tokenizer.name(), test_case);
}

inline CheckerResult check_solution_answer(Tokenizer& solution, const TestCase& test_case,
                                           std::FILE* trace) {
  if (test_case.number == 2 && solution.token().empty()) {
    return {Verdict::presentation_error,
            "the program answered one puzzle of several in INPUT; "
            "a judge gives one puzzle to each run, so use one puzzle for each file"};
  }
  return check_answer(solution, test_case, trace);
}

// `answer` and `trace` may be null. Invalid input throws InputError, and a read error system_error.
inline CheckerResult check_output(std::FILE* input, std::FILE* output, std::FILE* answer,
                                  std::FILE* trace) {
  PuzzleReader reader(input, "INPUT", ReadMode::blocks);
  Tokenizer solution(output, "OUTPUT", output == stdin ? TextSource::program : TextSource::file);
  Tokenizer jury(answer, "ANSWER");
  const bool has_jury = jury.read_token();
  solution.read_token();

  SearchTree tree{};
  TestCase test_case{};
  CheckerResult result;
  while (const std::optional<Puzzle> puzzle = reader.read_puzzle()) {
    test_case.puzzle = *puzzle;
    ++test_case.number;
    const bool is_accepted = result.verdict == Verdict::accepted;
    if (!is_accepted && !has_jury) continue;
    test_case.expected_step_count = solve_puzzle(test_case.puzzle, tree).step_count;
    if (has_jury) {
      const CheckerResult jury_result = check_answer(jury, test_case, nullptr);
      if (jury_result.verdict != Verdict::accepted)
        return {Verdict::judge_error, jury_result.reason};
    }
    if (is_accepted) result = check_solution_answer(solution, test_case, trace);
  }
  if (!jury.token().empty()) {
    return {Verdict::judge_error, add_location(expect_eof(jury), jury.name(), test_case).reason};
  }
  if (result.verdict != Verdict::accepted) return result;
  if (!solution.token().empty())
    return add_location(expect_eof(solution), solution.name(), test_case);
  return {Verdict::accepted, format_count(test_case.number, "correct answer")};
}

}  // namespace pots
