// pots-check, and the generated checker.cpp compiled alone, end to end.
#include <gtest/gtest.h>

#include "answer/trace.hpp"
#include "support/support.hpp"

namespace support {
namespace {

class Checker : public testing::TestWithParam<std::string> {
 protected:
  // Runs `command` beside the sample's files, "in" and "correct". The checker is named `check`.
  static ShellResult run_checker(const std::string& command, const std::string& input = "") {
    const Shell shell;
    shell.write_file("in", "3 5 4\n");
    shell.write_file("correct", sample_answer);
    return shell.run_command("check() { " + GetParam() + " \"$@\"; }; " + command, input);
  }
};

INSTANTIATE_TEST_SUITE_P(Builds, Checker, testing::Values("pots-check", "checker20"));

ShellResult make_failure(const std::string& cause) { return {3, "", "FAIL " + cause + "\n"}; }

const ShellResult ok{0, "", "ok 1 correct answer\n"};

TEST_P(Checker, AcceptsStdinForAnyOneFile) {
  EXPECT_EQ(run_checker("check in correct correct"), ok);
  EXPECT_EQ(run_checker("check - correct < in"), ok);
  EXPECT_EQ(run_checker("check in - < correct"), ok);
  EXPECT_EQ(run_checker("check in correct - < correct"), ok);
}

TEST_P(Checker, UsesTestlibPrefixes) {
  const std::string location = " line 1, puzzle 1 (3 5 4): ";
  EXPECT_TRUE(matches_error_prefix(run_checker("check in -", "impossible"),
                                   {1, "", "wrong answer OUTPUT" + location}));
  EXPECT_TRUE(matches_error_prefix(run_checker("check in -", "No"),
                                   {2, "", "wrong output format OUTPUT" + location}));
  EXPECT_TRUE(matches_error_prefix(run_checker("check in correct -", "impossible"),
                                   {3, "", "FAIL ANSWER" + location}));
}

TEST_P(Checker, HintsAtRetypingOnlyForFiles) {
  EXPECT_TRUE(run_checker("cat > out; check in out", "\uFF16").stderr_text.contains("retype"));
  EXPECT_FALSE(run_checker("check in -", "\uFF16").stderr_text.contains("retype"));
}

TEST_P(Checker, NamesNulBytesAfterCorrectAnswer) {
  const ShellResult result = run_checker("cat correct - > out; check in out", std::string(2, '\0'));
  EXPECT_TRUE(result.stderr_text.ends_with("found \"\\x00\\x00\", which contains a NUL byte\n"))
      << result;
}

TEST_P(Checker, InvalidInputFails) {
  EXPECT_TRUE(matches_error_prefix(run_checker("check - correct"),
                                   {3, "", "FAIL INPUT line 1: no puzzle"}));
  EXPECT_TRUE(matches_error_prefix(run_checker("check - correct", "3 5 4\n4 x 3"),
                                   {3, "", "FAIL INPUT line 2: B "}));
}

TEST_P(Checker, IgnoresEmptyAnswerButRejectsPartialAnswer) {
  for (const char* answer : {"", "\n", "\uFEFF \r\n\t"}) {
    EXPECT_EQ(run_checker("check in correct -", answer), ok);
    EXPECT_EQ(run_checker("check in in -", answer).exit_code, 2);
  }
  EXPECT_EQ(run_checker("check in correct -", "6\nFILL(2)").exit_code, 3);
  EXPECT_EQ(run_checker("cat in in > two; cat correct correct | check two - correct").exit_code, 3);
}

TEST_P(Checker, TraceMatchesPots) {
  const std::string puzzles = "3 5 4\n4 6 3\n3 5 6\n3 5 0\n1000 999 500\n";
  EXPECT_EQ(
      run_checker("cat > in; pots < in > out; check --trace in out out", puzzles),
      (ShellResult{0, run_shell("pots --trace", puzzles).stdout_text, "ok 5 correct answers\n"}));
}

std::string format_trace(const pots::Answer& answer) {
  std::string text;
  pots::Sink sink(text);
  write_trace({3, 5, 4}, answer, true, sink);
  sink.flush();
  return text;
}

TEST_P(Checker, TraceStopsAtFirstError) {
  const pots::Path two_steps = {pots::fill_1, pots::pour_1_2};
  const std::pair<std::string, std::string> cases[] = {
      {"2 FILL(1) POUR(1,2) 2 FILL(1)", format_trace({2, two_steps})},
      {"4 FILL(1) POUR(1,2) FILL(3) DROP(1)", format_trace({4, two_steps})},
      {"impossible", format_trace({pots::impossible, {}})},
      {"junk", ""}};
  for (const auto& [output, trace] : cases) {
    const ShellResult plain = run_checker("check in -", output);
    EXPECT_NE(plain.exit_code, 0);
    EXPECT_EQ(run_checker("check --trace in - correct", output),
              (ShellResult{plain.exit_code, trace, plain.stderr_text}));
    EXPECT_EQ(run_checker("check --trace in - 2>&1", output).stdout_text,
              trace + plain.stderr_text);
  }
}

TEST_P(Checker, RejectsInvalidArguments) {
  EXPECT_EQ(run_checker("check in"),
            make_failure("expected INPUT OUTPUT [ANSWER], found 1 operand; try --help"));
  EXPECT_EQ(run_checker("check in correct correct correct").exit_code, 3);
  EXPECT_EQ(run_checker("check - -"), make_failure("only one file can be stdin; try --help"));
  EXPECT_TRUE(matches_error_prefix(run_checker("check -t in correct"), {3, "", "FAIL unknown "}));
}

TEST_P(Checker, PrintsVersion) {
  EXPECT_EQ(run_checker("check --version"), (ShellResult{0, "pots-check " POTS_VERSION "\n", ""}));
}

TEST_P(Checker, ReportsUnreadableFiles) {
  EXPECT_EQ(run_checker("check in 'no\nfile'"),
            make_failure(R"(cannot open "no\x0Afile": No such file or directory)"));
  EXPECT_EQ(run_checker("check in ."), make_failure("cannot read OUTPUT: Is a directory"));
  EXPECT_EQ(run_checker("check in correct ."), make_failure("cannot read ANSWER: Is a directory"));
  EXPECT_EQ(run_checker("check in - <&-"), make_failure("cannot read stdin: Bad file descriptor"));
}

TEST_P(Checker, ReportsWriteError) {
  if (!std::filesystem::exists("/dev/full")) GTEST_SKIP() << "needs /dev/full";
  EXPECT_TRUE(matches_error_prefix(run_checker("check --trace in correct > /dev/full"),
                                   {3, "", "FAIL cannot write "}));
}

TEST_P(Checker, RejectsInfiniteOutput) {
  EXPECT_TRUE(matches_error_prefix(
      run_checker("(echo 99999999999; yes 'FILL(1)') 2> /dev/null | check in -"),
      {1, "", "wrong answer OUTPUT line 1,"}));
  EXPECT_TRUE(matches_error_prefix(run_checker("(cat correct; yes) 2> /dev/null | check in -"),
                                   {2, "", "wrong output format OUTPUT line 8,"}));
  EXPECT_EQ(run_checker("check in /dev/zero").exit_code, 2);
  EXPECT_EQ(run_checker("yes 0 | tr -d '\\n' | check in -").exit_code, 2);
}

TEST_P(Checker, AcceptsAllInputs) {
  EXPECT_EQ(run_checker("cat > in; pots < in | check in -", generate_all_inputs()),
            (ShellResult{0, "", "ok 671650 correct answers\n"}));
}

}  // namespace
}  // namespace support
