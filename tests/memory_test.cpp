// The programs' memory usage.
#include <gtest/gtest.h>

#include "support/support.hpp"

namespace support {
namespace {

class Memory : public testing::Test {
 protected:
  void SetUp() override {
#if defined(SANITIZED) || !defined(__linux__)
    GTEST_SKIP() << "needs Linux's ulimit -v, and no sanitizer";
#endif
  }
};

TEST_F(Memory, ScalesWithCapacities) {
  EXPECT_EQ(run_shell("ulimit -v 16384; pots 16384 16384 16384"),
            (ShellResult{0, "1\nFILL(1)\n", ""}));
  EXPECT_EQ(run_shell("ulimit -v 16384; pots 20000 19999 10000 > out && head -n 1 out"),
            (ShellResult{0, "39996\n", ""}));
}

TEST_F(Memory, IsBoundedForInfiniteOutput) {
  const Shell shell;
  shell.write_file("in", "3 5 4\n");
  const std::string infinite_output = "; yes 'FILL(1)') 2> /dev/null | ";
  EXPECT_EQ(
      shell.run_command("(echo 99999999" + infinite_output + "(ulimit -v 16384; pots-check in -)")
          .exit_code,
      1);
  for (const char* check : {"pots-check in -)", "pots-check --trace in - > /dev/null)"}) {
    EXPECT_EQ(shell.run_command("(echo 4000000" + infinite_output + "(ulimit -v 65536; " + check)
                  .exit_code,
              1);
  }
}

TEST_F(Memory, ExhaustionIsReportedAfterEarlierAnswers) {
  const Shell shell;
  shell.write_file("in", "3 5 4\n1000000 999999 500000\n");
  const std::string cause = "not enough memory for these capacities\n";
  EXPECT_EQ(shell.run_command("ulimit -v 16384; pots < in"),
            (ShellResult{1, sample_answer, "pots: " + cause}));
  EXPECT_EQ(shell.run_command("pots < in > out; ulimit -v 16384; pots-check in out"),
            (ShellResult{3, "", "FAIL " + cause}));
}

}  // namespace
}  // namespace support
