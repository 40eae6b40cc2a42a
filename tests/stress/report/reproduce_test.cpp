// The commands for cmd, and the choice of a command. source_file_test.cpp runs those for a POSIX
// shell.
#include "stress/report/reproduce.hpp"

#include <gtest/gtest.h>

#include "support/fake_runs.hpp"

namespace pots {
namespace {

using support::grade_fake_run;
using support::grade_fake_runs;
using support::make_context;
using support::make_killed_run;
using support::make_run;

std::string format_for_cmd(const std::string& source,
                           const TestResult& failure = grade_fake_run(make_run(""))) {
  return format_reproduce_command(failure, make_context({source}, windows_platform));
}

TEST(Reproduce, UsesDebugContainersOnWindows) {
  EXPECT_EQ(format_for_cmd("my pots.cpp", grade_fake_runs(make_run("1 FILL(1)"), make_run(""))),
            R"(g++ -g "-ftrivial-auto-var-init=pattern" -D_GLIBCXX_DEBUG "-Wl,--stack,268435456" )"
            R"(-DONLINE_JUDGE -x c++ "my pots.cpp" -o ./a.exe && echo 1 1 1 | .\a.exe)");
}

TEST(Reproduce, UsesPotsStressIfEitherRunWasKilledForMemory) {
  const RunResult slow = make_killed_run("", {std::chrono::seconds(2), 1000});
  const RunResult large = make_killed_run("", {{}, 600'000});
  EXPECT_EQ(format_for_cmd("mine.exe", grade_fake_run(large)), "pots-stress mine.exe");
  EXPECT_EQ(format_for_cmd("mine.c", grade_fake_runs(large, slow)), "pots-stress mine.c");
  EXPECT_EQ(format_for_cmd("mine.c", grade_fake_runs(slow, large)), "pots-stress mine.c");
  EXPECT_EQ(format_for_cmd("mine.exe", grade_fake_run(slow)), "echo 1 1 1 | mine.exe");
}

TEST(Reproduce, UsesPyOnWindows) {
  EXPECT_EQ(format_for_cmd("mine.py"), "echo 1 1 1 | py -I mine.py");
}

TEST(Reproduce, CopiesJavaFileWithBackslashesOnWindows) {
  EXPECT_TRUE(
      format_for_cmd("class/ann.java").contains(R"(copy /y class\ann.java a.classes\Main.java )"));
}

}  // namespace
}  // namespace pots
