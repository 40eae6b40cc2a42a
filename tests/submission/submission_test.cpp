// The generated submission.cpp: its text, and the programs compiled from it.
#include <gtest/gtest.h>

#include <algorithm>
#include <regex>
#include <set>
#include <sstream>

#include "support/support.hpp"

namespace support {
namespace {

TEST(SubmissionText, IsAscii) {
  const std::string text = read_file(SUBMISSION_FILE);
  EXPECT_TRUE(text.starts_with("// POJ 3414"));
  EXPECT_TRUE(
      std::ranges::all_of(text, [](char c) { return c == '\n' || (c >= ' ' && c <= '~'); }));
}

TEST(SubmissionText, HasAtMost200Lines) {
  EXPECT_LE(std::ranges::count(read_file(SUBMISSION_FILE), '\n'), 200);
}

TEST(SubmissionText, IsInReadingOrder) {
  const std::string text = read_file(SUBMISSION_FILE);
  std::size_t position = 0;
  for (const char* part :
       {"State apply_operation(", "bool can_follow(", "unsigned get_state_index(",
        "NodeIndex run_bfs(", "Path reconstruct_path(", "int main("}) {
    position = text.find(part, position);
    ASSERT_NE(position, std::string::npos) << part;
  }
}

TEST(SubmissionText, UsesOnlyWhatOldJudgesSupport) {
  const std::regex include("#include <(algorithm|cstdio|vector)>");
  const std::regex banned(
      R"(#|__|long long|snprintf|_unlocked|\.data\(|cbegin|emplace|\b(and|or|not)\b)");
  const std::regex literal_or_comment(R"("[^"]*"|//.*)");
  std::set<std::string> includes;
  std::istringstream text(read_file(SUBMISSION_FILE));
  for (std::string line; std::getline(text, line);) {
    if (std::regex_match(line, include)) {
      EXPECT_TRUE(includes.insert(line).second) << line;
    } else {
      EXPECT_FALSE(std::regex_search(std::regex_replace(line, literal_or_comment, ""), banned))
          << line;
    }
  }
  EXPECT_FALSE(includes.empty());
}

TEST(SubmissionWithoutPruning, GivesSameAnswers) {
  ASSERT_FALSE(read_file(NO_PRUNING_FILE).contains("gcd"));
  const Shell shell;
  shell.write_file(
      "in", generate_all_inputs() + "3 5 0\n3 5 6\n1000000 999999 500000\n999998 4 333333\n");
  EXPECT_EQ(shell.run_command("submission98 < in > with && no_pruning < in | cmp - with"),
            (ShellResult{0, "", ""}));
}

class Submission : public testing::TestWithParam<std::string> {};

INSTANTIATE_TEST_SUITE_P(Standards, Submission, testing::Values("submission98", "submission20"));

TEST_P(Submission, SolvesAllInputs) {
  const Shell shell;
  shell.write_file("in", generate_all_inputs());
  EXPECT_TRUE(matches_error_prefix(
      shell.run_command("(" + GetParam() + " < in || echo failed) | pots-check in -"),
      {0, "", "ok 671650 "}));
}

TEST_P(Submission, ExitsCleanlyAtEof) {
  for (const char* input : {"3 5 4", " 3\n5\t4\r\n\r\n", "3 5 4\x1A", "3 5 4\r\n\x1A\r\n"}) {
    EXPECT_EQ(run_shell(GetParam(), input), (ShellResult{0, sample_answer, ""})) << input;
  }
}

TEST_P(Submission, PrintsNothingForEmptyInput) {
  for (const char* input : {"", "\n", "\x1A"})
    EXPECT_EQ(run_shell(GetParam(), input), (ShellResult{0, "", ""}));
}

TEST_P(Submission, AcceptsLeadingZeros) {
  EXPECT_EQ(run_shell(GetParam(), "0000000003 +5 0000000004"), (ShellResult{0, sample_answer, ""}));
}

TEST_P(Submission, AcceptsLimits) {
  EXPECT_EQ(run_shell(GetParam(), "1 1 0\n1000000 1000000 1000000"),
            (ShellResult{0, "0\n1\nFILL(1)\n", ""}));
}

TEST_P(Submission, RejectsInvalidInput) {
  const std::string message = "expected integers A B C up to 1000000, A and B above 0\n";
  for (const char* input :
       {"3 5", "3 5\x1A", "x", "-", "3,5,4", "3.5 5 4", "0000000035 4", "0 5 4", "3 0 4", "3 5 -1",
        "1000001 5 4", "4294967299 5 4", "3 5 18446744073709551620"}) {
    EXPECT_EQ(run_shell(GetParam(), input), (ShellResult{1, "", message})) << input;
  }
  for (const char* input : {"3 5 4\n3", "3 5 4.5", "3 5 4\n\x1A\n3 5 4"}) {
    EXPECT_EQ(run_shell(GetParam(), input), (ShellResult{1, sample_answer, message})) << input;
  }
}

TEST_P(Submission, ReportsWriteError) {
  if (!std::filesystem::exists("/dev/full")) GTEST_SKIP() << "needs /dev/full";
  EXPECT_EQ(run_shell(GetParam() + " > /dev/full", "3 5 4"),
            (ShellResult{1, "", "I/O error: No space left on device\n"}));
}

}  // namespace
}  // namespace support
