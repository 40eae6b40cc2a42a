#include "check/check.hpp"

#include <gtest/gtest.h>

#include <optional>
#include <random>
#include <sstream>
#include <vector>

#include "core/path.hpp"
#include "support/naive_model.hpp"
#include "support/support.hpp"

namespace pots {
namespace {

using support::make_temporary_file;

CheckerResult check_text(const std::string& input, const std::string& output,
                         const std::optional<std::string>& answer = std::nullopt) {
  return check_output(make_temporary_file(input).get(), make_temporary_file(output).get(),
                      answer ? make_temporary_file(*answer).get() : nullptr, nullptr);
}

// check_answer_test.cpp covers the messages for errors within one answer.
void expect_result(const CheckerResult& result, Verdict verdict, const std::string& reason_prefix) {
  EXPECT_EQ(result.verdict, verdict);
  EXPECT_EQ(result.reason.substr(0, reason_prefix.size()), reason_prefix);
}

TEST(CheckOutput, AcceptsOutputThatDiffersFromAnswer) {
  expect_result(check_text("4 4 4\n4 6 3", "1 FILL(2) impossible", "1 FILL(1) impossible"),
                Verdict::accepted, "2 correct answers");
}

TEST(CheckOutput, DescribesOneAnswerToSeveralPuzzles) {
  expect_result(check_text("4 4 4\n4 6 3\n1 1 1", "1\nFILL(2)\n"), Verdict::presentation_error,
                "the program answered one puzzle of several in INPUT; "
                "a judge gives one puzzle to each run, so use one puzzle for each file");
}

TEST(CheckOutput, RejectsTooFewAnswers) {
  expect_result(check_text("4 4 4\n4 6 3\n1 1 1", "1\nFILL(2)\nimpossible\n"),
                Verdict::presentation_error, "OUTPUT line 3, puzzle 3 (1 1 1): ");
}

TEST(CheckOutput, AttributesExtraOperationToItsPuzzle) {
  expect_result(check_text("4 6 3\n4 4 4\n4 6 3", "impossible\n1\nFILL(2)\nDROP(1)\nimpossible"),
                Verdict::presentation_error, "OUTPUT line 2, puzzle 2 (4 4 4): ");
}

TEST(CheckOutput, RejectsTrailingText) {
  expect_result(
      check_text("4 6 3", "impossible\n\ndone"), Verdict::presentation_error,
      R"(OUTPUT line 3, puzzle 1 (4 6 3): expected nothing after the last answer, found "done")");
}

TEST(CheckOutput, WrongJuryAnswerIsJudgeError) {
  for (const char* output : {"1 FILL(2)", "impossible", "junk", ""}) {
    expect_result(check_text("3 5 5", output, "impossible"), Verdict::judge_error,
                  "ANSWER line 1, puzzle 1 (3 5 5): ");
    expect_result(check_text("3 5 5", output, "1 FILL(2) done"), Verdict::judge_error,
                  "ANSWER line 1, puzzle 1 (3 5 5): expected nothing");
    expect_result(check_text("3 5 5\n1 1 1\n4 6 3", output, "1 FILL(2) 1 FILL(1) 0"),
                  Verdict::judge_error, "ANSWER line 1, puzzle 3 (4 6 3): ");
  }
}

TEST(CheckOutput, InvalidInputThrows) {
  for (const char* output : {"1 FILL(2) 1 FILL(1)", "impossible", "junk", ""}) {
    EXPECT_THROW(check_text("3 5 5\n1 1 1\n4 x 3", output), InputError) << output;
  }
}

TEST(CheckOutput, ReportsFirstError) {
  expect_result(check_text("3 5 5\n1 1 1", "impossible junk", "1 FILL(2) 1 FILL(1)"),
                Verdict::wrong_answer, "OUTPUT line 1, puzzle 1 (3 5 5): ");
}

using Lines = std::vector<std::string>;

void mutate_steps(Lines& steps, std::mt19937& random) {
  const auto position = steps.begin() + static_cast<int>(random() % steps.size());
  const std::string& operation = naive::operations[random() % naive::operations.size()];
  switch (random() % 5) {
    case 0: *position = operation; break;
    case 1: steps.insert(position, operation); break;
    case 2: steps.erase(position); break;
    case 3: std::iter_swap(position, steps.begin()); break;
    default: (*position)[random() % position->size()] = '3';
  }
}

TEST(CheckOutput, MatchesModelOnMutatedAnswers) {
  std::mt19937 random(3414);
  std::uniform_int_distribution<int> distribution(1, 20);
  std::vector<int> verdict_counts(3);
  SearchTree tree{};
  for (int iteration = 0; iteration < 4000; ++iteration) {
    const Puzzle puzzle{distribution(random), distribution(random), distribution(random)};
    const NodeIndex goal = run_bfs(puzzle, tree);
    if (goal == no_node) continue;
    Lines steps;
    for (const Operation operation : reconstruct_path(goal, tree))
      steps.push_back(naive::operations[operation]);
    mutate_steps(steps, random);

    std::stringstream text;
    text << steps.size() << '\n';
    for (const std::string& step : steps) text << step << '\n';
    const int min_steps =
        naive::get_min_step_counts(puzzle.capacity_a, puzzle.capacity_b)[puzzle.target];
    const bool is_correct = naive::find_answer_error(text, {puzzle.capacity_a, puzzle.capacity_b},
                                                     puzzle.target, min_steps)
                                .empty();
    Verdict expected = is_correct ? Verdict::accepted : Verdict::wrong_answer;
    for (const std::string& step : steps) {
      if (!naive::Pots{1, 1}.apply_operation(step)) expected = Verdict::presentation_error;
    }

    std::ostringstream input;
    input << puzzle.capacity_a << ' ' << puzzle.capacity_b << ' ' << puzzle.target;
    ASSERT_EQ(check_text(input.str(), text.str()).verdict, expected) << input.str() << '\n'
                                                                     << text.str();
    ++verdict_counts[static_cast<int>(expected)];
  }
  for (const int count : verdict_counts) EXPECT_GT(count, 50);
}

}  // namespace
}  // namespace pots
