// The operands of pots, end to end.
#include <gtest/gtest.h>

#include "support/support.hpp"

namespace support {
namespace {

ShellResult make_usage_error(const std::string& cause) {
  return {2, "", "pots: " + cause + "; try --help\n"};
}

TEST(Operands, ParseAsOneLine) {
  for (const std::string operands :
       {"+3, '\u00A005' '4\r'", "'3 5 4'", "3,5,4", "3 '5;4'", "'3\n5\n4\n'", "'\"3 5 4\"'"}) {
    EXPECT_EQ(run_shell("pots " + operands), (ShellResult{0, sample_answer, ""})) << operands;
  }
}

// The error that pots reports for `line` on stdin, without the line number.
ShellResult get_stdin_error(const std::string& line) {
  const ShellResult piped = run_shell("pots", line);
  const std::string start = "pots: line 1: ";
  EXPECT_TRUE(matches_error_prefix(piped, {1, "", start}));
  return {1, "", "pots: " + piped.stderr_text.substr(start.size())};
}

TEST(Operands, GiveSameErrorsAsStdin) {
  for (const std::string line : {"0 5 4", "3 x y", "-3 5 4", "3 5 -4", "1,200 5", "1,200 5 4"}) {
    EXPECT_EQ(run_shell("pots " + line), get_stdin_error(line));
  }
  EXPECT_EQ(run_shell("pots 3 '' 4"), get_stdin_error("3 4"));
}

TEST(Operands, ObeyLineSizeLimit) {
  const std::string padding(4092, ' ');
  EXPECT_EQ(run_shell("pots 3 5 '4" + padding + "'"), get_stdin_error("3 5 4" + padding));
}

TEST(Operands, MustBeThree) {
  EXPECT_EQ(run_shell("pots 3 5"), make_usage_error("expected A B C, found 2 numbers"));
  EXPECT_EQ(run_shell("pots ''"), make_usage_error("expected A B C, found 0 numbers"));
  EXPECT_EQ(run_shell("pots 3 5 4 1"), make_usage_error("expected A B C, found 4 numbers"));
  EXPECT_EQ(run_shell("pots 3 5 4 trace"), make_usage_error("expected A B C, found 4 tokens"));
  EXPECT_EQ(run_shell("pots '3 5 4\n2 3 1'"), make_usage_error("expected A B C, found 6 numbers"));
}

TEST(Operands, RejectFileNames) {
  for (const std::string name : {"puzzles.in", "1.in", "my puzzles.in"}) {
    EXPECT_EQ(run_shell("pots '" + name + "'"),
              make_usage_error("expected A B C, found \"" + name +
                               "\"; redirect a file to stdin with <"));
  }
}

}  // namespace
}  // namespace support
