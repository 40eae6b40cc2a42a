// The real pots binary, end to end.
#include <gtest/gtest.h>

#include <algorithm>
#include <filesystem>
#include <fstream>
#include <vector>

#include "support/naive_model.hpp"
#include "support/support.hpp"

namespace support {
namespace {

TEST(Pots, PrintsStatementAnswer) {
  EXPECT_EQ(run_shell("pots", "3 5 4\n"), (ShellResult{0, sample_answer, ""}));
}

TEST(Pots, AnswersBatch) {
  EXPECT_EQ(run_shell("pots", "2 4 3\n3 5 0\n2 3 3\n3 5 6"),
            (ShellResult{0, "impossible\n0\n1\nFILL(2)\nimpossible\n", ""}));
}

TEST(Pots, MatchesModelOnAllInputs) {
  const Shell shell;
  ASSERT_EQ(shell.run_command("pots > answers", generate_all_inputs()), (ShellResult{0, "", ""}));
  std::ifstream answers(shell.get_path("answers"));
  int puzzle_count = 0;
  for (int a = 1; a <= 100; ++a) {
    for (int b = 1; b <= 100; ++b) {
      const std::vector<int> min_steps = naive::get_min_step_counts(a, b);
      for (int c = 1; c <= std::max(a, b); ++c, ++puzzle_count) {
        ASSERT_EQ(naive::find_answer_error(answers, {a, b}, c, min_steps[c]), "")
            << a << ' ' << b << ' ' << c;
      }
    }
  }
  EXPECT_EQ(puzzle_count, 671650);
  EXPECT_EQ(answers.peek(), EOF);
}

TEST(Pots, PrintsLongAnswer) {
  const Shell shell;
  ASSERT_EQ(shell.run_command("pots > answer", "1000000 999999 500000"), (ShellResult{0, "", ""}));
  std::ifstream answer(shell.get_path("answer"));
  EXPECT_EQ(naive::find_answer_error(answer, {1000000, 999999}, 500000, 1999996), "");
  EXPECT_EQ(answer.peek(), EOF);
}

TEST(Pots, PrintsErrorAfterEarlierAnswers) {
  const std::string input = "3 5 4\n\n3 x 4\n3 5 4\n";
  const ShellResult separate = run_shell("pots", input);
  EXPECT_TRUE(matches_error_prefix(separate, {1, sample_answer, "pots: line 3: B "}));
  EXPECT_EQ(run_shell("pots 2>&1", input),
            (ShellResult{1, sample_answer + separate.stderr_text, ""}));
}

TEST(Pots, RejectsInfiniteInvalidInput) {
  EXPECT_TRUE(
      matches_error_prefix(run_shell("pots < /dev/zero"), {1, "", "pots: line 1: the line "}));
  for (const std::string text : {"0", "1", "'1 '", "1,"}) {
    EXPECT_EQ(run_shell("(yes " + text + " | tr -d '\\n') 2> /dev/null | pots").exit_code, 1)
        << text;
  }
}

TEST(Pots, OperandsLeaveStdinUnread) {
  EXPECT_EQ(run_shell("pots 3 5 4 && cat", "junk"), (ShellResult{0, sample_answer + "junk", ""}));
}

TEST(Pots, RejectsUnknownOption) {
  EXPECT_EQ(run_shell("pots -x 3 5 4"),
            (ShellResult{2, "", "pots: unknown option \"-x\"; try --help\n"}));
}

TEST(Pots, AllProgramsPrintHelpAndVersion) {
  for (const std::string program : {"pots", "pots-check", "pots-stress"}) {
    EXPECT_EQ(run_shell(program + " --version"),
              (ShellResult{0, program + " " POTS_VERSION "\n", ""}));
    const ShellResult help = run_shell(program + " --help");
    EXPECT_EQ(help, (ShellResult{0, help.stdout_text, ""}));
    EXPECT_TRUE(help.stdout_text.starts_with("Usage: " + program + " "));
    EXPECT_TRUE(fits_terminal_width(help.stdout_text));
    EXPECT_LE(std::ranges::count(help.stdout_text, '\n'), 24);
    EXPECT_EQ(run_shell(program + " -h"), help);
  }
}

TEST(Pots, HelpStatesLimits) {
  EXPECT_TRUE(run_shell("pots --help")
                  .stdout_text.contains("from 1 to 1000000, and C is from 0 to 1000000."));
}

TEST(Pots, SeparatesTracesWithEmptyLine) {
  const std::string first = run_shell("pots --trace 3 5 4").stdout_text;
  EXPECT_TRUE(first.starts_with("Measure 4 "));
  EXPECT_EQ(run_shell("pots --trace", "3 5 4\n4 6 3\n"),
            (ShellResult{0, first + "\n" + run_shell("pots 4 6 3 --trace").stdout_text, ""}));
}

TEST(Pots, ReportsReadError) {
  EXPECT_EQ(run_shell("pots < ."),
            (ShellResult{1, "", "pots: cannot read stdin: Is a directory\n"}));
}

TEST(Pots, ReportsWriteError) {
  if (!std::filesystem::exists("/dev/full")) GTEST_SKIP() << "needs /dev/full";
  const ShellResult full{1, "", "pots: cannot write to stdout: No space left on device\n"};
  EXPECT_EQ(run_shell("pots > /dev/full", "3 5 4"), full);
  EXPECT_EQ(run_shell("pots > /dev/full", "3 5 4\nx"), full);
  EXPECT_EQ(run_shell("pots --trace 1000 999 500 > /dev/full"), full);
  EXPECT_EQ(run_shell("pots --help > /dev/full"), full);
  EXPECT_EQ(run_shell("yes 3 5 4 2> /dev/null | pots > /dev/full"), full);
}

}  // namespace
}  // namespace support
