#include "check/check.hpp"

#include <gtest/gtest.h>

#include "answer/solver.hpp"
#include "support/support.hpp"

namespace pots {
namespace {

const Puzzle sample{3, 5, 4};

std::string check_text(const std::string& text, const TestCase& test_case) {
  const support::File file = support::make_temporary_file(text);
  Tokenizer tokenizer(file.get(), "OUTPUT");
  tokenizer.read_token();
  return format_testlib_message(check_answer(tokenizer, test_case, nullptr));
}

std::string check_text(const std::string& text, const Puzzle& puzzle = sample) {
  SearchTree tree{};
  return check_text(text, TestCase{1, puzzle, solve_puzzle(puzzle, tree).step_count});
}

std::string format_wrong_answer(const std::string& puzzle, const std::string& reason) {
  return "wrong answer OUTPUT line 1, puzzle 1 (" + puzzle + "): " + reason;
}

TEST(CheckAnswer, AcceptsAnyShortestAnswer) {
  EXPECT_EQ(check_text(support::sample_answer), "ok ");
  EXPECT_EQ(check_text("1\nFILL(1)\n", Puzzle{4, 4, 4}), "ok ");
  EXPECT_EQ(check_text("1\nFILL(2)\n", Puzzle{4, 4, 4}), "ok ");
  EXPECT_EQ(check_text("0\n", Puzzle{4, 4, 0}), "ok ");
  EXPECT_EQ(check_text("impossible\n", Puzzle{4, 6, 3}), "ok ");
}

TEST(CheckAnswer, IgnoresWhitespace) {
  EXPECT_EQ(check_text("\uFEFF 2\r\n\r\n\fFILL(2)\t\vPOUR(2,1)\x1A", Puzzle{3, 5, 2}), "ok ");
}

TEST(CheckAnswer, RejectsLongerAnswer) {
  EXPECT_EQ(check_text("2\nFILL(1)\nFILL(2)\n", Puzzle{3, 5, 5}),
            format_wrong_answer("3 5 5", "expected 1 step, found 2 steps"));
}

TEST(CheckAnswer, ReportsEarlyGoal) {
  EXPECT_EQ(
      check_text("2 FILL(1) POUR(1,2)", Puzzle{1, 2, 1}),
      format_wrong_answer(
          "1 2 1", "expected 1 step, found 2 steps; pot 1 already held 1 litre after step 1"));
  EXPECT_EQ(check_text("4 FILL(1) FILL(2) DROP(1) DROP(2)", Puzzle{3, 5, 5}),
            format_wrong_answer("3 5 5",
                                "expected to end with 5 litres in a pot, found 0 and 0; "
                                "pot 2 already held 5 litres after step 2"));
  EXPECT_EQ(
      check_text("1 FILL(1)", Puzzle{1, 2, 0}),
      format_wrong_answer(
          "1 2 0", "expected 0 steps, found 1 step; pot 1 already held 0 litres at the start"));
}

TEST(CheckAnswer, RejectsMissedTarget) {
  EXPECT_EQ(check_text("2\nFILL(2)\nPOUR(2,1)\n"),
            format_wrong_answer("3 5 4", "expected to end with 4 litres in a pot, found 3 and 2"));
}

TEST(CheckAnswer, RejectsWrongSolvability) {
  EXPECT_EQ(check_text("impossible"),
            format_wrong_answer("3 5 4", "expected 6 steps, found impossible"));
  EXPECT_EQ(check_text("impossible", Puzzle{3, 5, 0}),
            format_wrong_answer("3 5 0", "expected 0 steps, found impossible"));
  EXPECT_EQ(check_text("0", Puzzle{4, 6, 3}),
            format_wrong_answer("4 6 3", "expected impossible, found 0 steps"));
}

TEST(CheckAnswer, RejectsMissingCount) {
  const std::string prefix =
      "wrong output format OUTPUT line 1, puzzle 1 (3 5 4): "
      "expected a step count or impossible, found ";
  for (const std::string token : {"steps", "-2", "No", "?"}) {
    EXPECT_EQ(check_text(token), prefix + testing::PrintToString(token));
  }
  for (const std::string& token :
       {std::string(), std::string(65, '0'), std::string("\xFF\xFE\x36")}) {
    EXPECT_EQ(check_text(token), prefix + describe_token(token, TextSource::file));
  }
}

TEST(CheckAnswer, RejectsUnknownOrMissingOperation) {
  const std::string location = "wrong output format OUTPUT line 1, puzzle 1 (3 5 4), step 2: ";
  const std::string prefix =
      location + "expected an operation such as FILL(1) or POUR(1,2), found ";
  for (const std::string token : {"EMPTY(1)", "impossible", "3", "->"}) {
    EXPECT_EQ(check_text("6 FILL(2) " + token), prefix + testing::PrintToString(token));
  }
  EXPECT_EQ(check_text("6 FILL(2) POUR(1, 2)"),
            prefix + R"x("POUR(1, 2)"; )x" + diagnose_operation("POUR(1,", "POUR(1, 2)").reason);
  EXPECT_EQ(check_text("6 FILL(2)\n"),
            location + "the count is 6, but the answer ends after 1 operation");
  EXPECT_EQ(check_text("4000000 FILL(2)"),
            location + "the count is 4000000, but the answer ends after 1 operation");
}

TEST(CheckAnswer, RejectsCountOverLimit) {
  for (const char* text : {"4000001", "4000001 junk", "18446744073709551617 FILL(2)"}) {
    EXPECT_EQ(check_text(text),
              format_wrong_answer("3 5 4", "expected 6 steps, found over 4000000 steps"));
  }
}

TEST(CheckAnswer, RejectsExtraOperation) {
  const std::string prefix = "wrong output format OUTPUT line 1, puzzle 1 ";
  EXPECT_EQ(check_text(support::sample_answer + "DROP(1)"),
            prefix + "(3 5 4): the count is 6, but more operations follow");
  EXPECT_EQ(check_text("impossible\nFILL(1)", Puzzle{4, 6, 3}),
            prefix + "(4 6 3): an operation follows impossible");
  EXPECT_EQ(check_text("1 FILL(2) POUR(2,1)", Puzzle{3, 5, 2}),
            format_wrong_answer("3 5 2",
                                "expected to end with 2 litres in a pot, found 0 and 5; "
                                "the count is 1, but more operations follow"));
}

TEST(CheckAnswer, ShorterThanExpectedIsJudgeError) {
  for (const StepCount min_steps : {8, impossible}) {
    EXPECT_TRUE(
        check_text(support::sample_answer, TestCase{1, sample, min_steps}).starts_with("FAIL "));
  }
}

}  // namespace
}  // namespace pots
