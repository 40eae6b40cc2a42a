// pots-stress, end to end. wrong_solution_test.cpp runs it on every kind of bug.
#include <gtest/gtest.h>

#include <csignal>

#include "answer/format.hpp"
#include "stress/grading/test_cases.hpp"
#include "support/liveness_pipe.hpp"
#include "support/report_matchers.hpp"
#include "support/support.hpp"

namespace support {
namespace {

// Runs pots-stress on the shell script `script`, and expects no file to be left behind.
ShellResult run_stress(const std::string& script, const std::string& options = "") {
  const Shell shell;
  shell.write_file("mine", script + "\n");
  ShellResult result = shell.run_command(
      "ulimit -c unlimited 2> /dev/null; TMPDIR=$PWD pots-stress " + options + " sh mine");
  EXPECT_EQ(shell.run_command("ls").stdout_text, "mine\n");
  return result;
}

// A script that runs `action` on the first test case, and answers every one correctly.
std::string make_first_test_script(const std::string& action) {
  return "read -r puzzle; [ \"$puzzle\" != '1 1 1' ] || { " + action + "; }; exec pots $puzzle";
}

TEST(Stress, RunsOneProcessPerTestCase) {
  const Shell shell;
  ASSERT_TRUE(is_accepted(shell.run_command("pots-stress sh -c 'tee -a log | pots; echo >> log'")));
  std::string expected;
  for (const pots::Puzzle& puzzle : pots::generate_puzzles())
    expected += format_puzzle(puzzle) + "\n\n";
  EXPECT_EQ(read_file(shell.get_path("log")), expected);
}

TEST(Stress, AppliesTimeLimitOption) {
  const std::string slow = make_first_test_script("fault_injector consume-cpu 1200");
  EXPECT_TRUE(matches_report(run_stress(slow), 1, "^Time Limit Exceeded"));
  EXPECT_TRUE(
      matches_report(run_stress(slow, "--time-limit 9000"), 0, "usage: \\d{4} ms of 9000 ms"));
}

TEST(Stress, AppliesMemoryLimitOption) {
  const std::string large = make_first_test_script("fault_injector allocate 100");
  EXPECT_TRUE(
      matches_report(run_stress(large), 1, "^Memory Limit Exceeded[^]*65536 KB[^]*--memory-limit"));
  EXPECT_TRUE(
      matches_report(run_stress(large, "--memory-limit 900000"), 0, "and \\d{6} KB of 900000 KB"));
}

TEST(Stress, LimitsCpuTimeOfPipeline) {
  EXPECT_TRUE(matches_report(run_stress("fault_injector consume-cpu 999999 | cat"), 1,
                             "^Time Limit Exceeded.*\nKilled at .* of CPU time"));
}

TEST(Stress, LimitsWallTime) {
  EXPECT_TRUE(matches_report(run_stress("pots; sleep 600", "--time-limit 150"), 1,
                             "running after 1500 ms"));
}

TEST(Stress, AppliesWallTimeLimitPerRun) {
  EXPECT_TRUE(is_accepted(run_stress("sleep 0.012; exec pots", "--time-limit 500")));
}

TEST(Stress, ReportsExitCodeAndSignalAsRuntimeError) {
  for (const std::string exit_code : {"127", "139"}) {
    EXPECT_TRUE(matches_report(run_stress("pots; exit " + exit_code), 1,
                               "^Runtime Error.*\nExit code " + exit_code + "\\."));
  }
  EXPECT_TRUE(matches_report(run_stress("pots; kill -SEGV $$"), 1, "^Runtime Error.*\n.*SIGSEGV"));
}

TEST(Stress, NeedsNoFileOrOtherProgramForCommand) {
  const std::string bare =
      "mkdir bin; cp \"$(command -v pots-stress)\" bin; pots=$(command -v pots); "
      "(ulimit -f 0; TMPDIR=/absent PATH=/absent bin/pots-stress ";
  const std::string end = "; echo code $?) 2>&1 | cat";
  EXPECT_TRUE(matches_report(run_shell(bare + "/bin/sh -c false" + end), 0,
                             "^Runtime Error on test 1 [^]*code 1\n$"));
  EXPECT_TRUE(
      matches_report(run_shell(bare + "\"$pots\"" + end), 0, "^Accepted on all [^]*code 0\n$"));
}

TEST(Stress, RunsKilledCommandOnce) {
  const Shell shell;
  const ShellResult report =
      shell.run_command("pots-stress sh -c 'echo run >> log; fault_injector allocate 400'");
  EXPECT_TRUE(
      matches_report(report, 1, "^Memory Limit Exceeded[^]*\nReproduce with:\n  pots-stress sh "));
  EXPECT_EQ(read_file(shell.get_path("log")), "run\n");
}

TEST(Stress, WorksWithSigchldIgnored) {
  EXPECT_TRUE(matches_report(run_shell("bash -c \"trap '' CHLD; exec pots-stress false\""), 1,
                             "\nExit code 1"));
}

TEST(Stress, WorksWithClosedStreams) {
  EXPECT_TRUE(is_accepted(run_shell("pots-stress pots <&- 2>&-")));
}

TEST(Stress, GivesNoVerdictOnInternalError) {
  EXPECT_TRUE(matches_error_prefix(run_shell("pots-stress pots >&-"),
                                   {2, "", "pots-stress: cannot write "}));
  EXPECT_EQ(run_shell("(ulimit -f 0; pots-stress false > report; echo $?) 2>&1 | cat").stdout_text,
            "pots-stress: cannot write to stdout: File too large\n2\n");
#ifndef SANITIZED  // UBSan needs a pipe of its own to check an exception
  EXPECT_EQ(run_shell("ulimit -n 10; pots-stress pots"),
            (ShellResult{2, "", "pots-stress: cannot create a pipe: Too many open files\n"}));
#endif
}

TEST(Stress, ExitsQuietlyOnClosedPipe) {
  const std::string late =
      "mkfifo gone; (pots-stress cat gone; echo $? > code) | (exec <&-; : > gone); cat code";
  EXPECT_EQ(run_shell("trap '' PIPE; " + late), (ShellResult{0, "2\n", ""}));
  EXPECT_EQ(run_shell(late).stderr_text, "");
}

TEST(Stress, GivesNoVerdictOnSpawnError) {
  EXPECT_TRUE(matches_error_prefix(run_shell("pots-stress ./absent"),
                                   {2, "", "pots-stress: cannot spawn ./absent: no such "}));
  EXPECT_TRUE(matches_error_prefix(run_shell("pots-stress -x"), {2, "", "pots-stress: unknown "}));
}

TEST(Stress, SuggestedCommandUsesArgv0) {
  const Shell shell;
  shell.write_file("my pots", "#!/bin/sh\nexec pots\n");
  const ShellResult rejected =
      shell.run_command("chmod +x my*; cp \"$(command -v pots-stress)\" copy && ./copy 'my pots'");
  const std::string command = rejected.stderr_text.substr(rejected.stderr_text.rfind(": ") + 2);
  EXPECT_EQ(command, "./copy './my pots'\n");
  EXPECT_TRUE(is_accepted(shell.run_command("sh", command)));
}

TEST(Stress, LastLineReproducesFailure) {
  const Shell shell;
  shell.write_file("my solution", "#!/bin/sh\nprintf '<%s>' \"$@\" >&2; cat >&2; exit 9\n");
  const ShellResult report =
      shell.run_command(R"(chmod +x my*; pots-stress './my solution' "it's" '' '$x *')");
  const std::string expected_stderr = "<it's><><$x *>1 1 1\n";
  EXPECT_TRUE(report.stdout_text.contains(expected_stderr)) << report;
  EXPECT_EQ(shell.run_command("tail -n 1 | sh", report.stdout_text),
            (ShellResult{9, "", expected_stderr}));
}

TEST(Stress, KillsDescendantsAfterVerdict) {
  const Shell shell;
  const LivenessPipe liveness(shell);
  EXPECT_TRUE(
      matches_report(shell.run_command("pots-stress sh -c '. ./start_child; echo impossible'"), 1,
                     "^Wrong Answer"));
  EXPECT_FALSE(liveness.has_survivor());
}

TEST(Stress, KillsDescendantsOnSignal) {
  for (const int signal : {SIGHUP, SIGINT, SIGQUIT, SIGTERM}) {
    const auto previous_handler =
        std::signal(signal, SIG_DFL);  // nohup and & make the tests ignore some
    const Shell shell;
    const LivenessPipe liveness(shell);
    shell.write_file("mine", "trap '' $1; . ./start_child; kill -$1 $PPID; wait\n");
    const ShellResult result = shell.run_command("ulimit -c 0; pots-stress sh mine " +
                                                 std::to_string(signal) + "; exit $?");
    EXPECT_EQ(result.exit_code, 128 + signal);
    EXPECT_EQ(result.stdout_text, "");
    EXPECT_FALSE(liveness.has_survivor()) << signal;
    std::signal(signal, previous_handler);
  }
}

#ifdef __linux__
// The last cat ends when the solution does, which has its pipe as descriptor 3.
TEST(Stress, SolutionDiesOnSigkill) {
  const Shell shell;
  shell.write_file("mine", "echo started >&3; kill -KILL $PPID; sleep 5 3>&-; echo survived >&3\n");
  EXPECT_EQ(shell.run_command("pots-stress sh mine 3>&1 | cat").stdout_text, "started\n");
}
#endif

TEST(Stress, IgnoresSighupUnderNohup) {
  const Shell shell;
  shell.write_file("mine", make_first_test_script("kill -HUP $PPID"));
  EXPECT_TRUE(is_accepted(shell.run_command("trap '' HUP; pots-stress sh mine")));
}

TEST(Stress, SparesInheritedChildren) {
  const Shell shell;
  const LivenessPipe liveness(shell);
  EXPECT_EQ(shell.run_command(". ./start_child; exec pots-stress true").exit_code, 1);
  EXPECT_TRUE(liveness.has_survivor());
}

class StressWithSanitizers : public testing::Test {
 protected:
  void SetUp() override {
    if (!has_sanitizers(CXX)) GTEST_SKIP() << "needs the sanitizers' libraries";
  }

  void build_fault_injector(const std::string& sanitizer) const {
    const ShellResult built =
        shell_.run_command("cp '" SOURCE_DIR "/tests/support/fault_injector.cpp' . && '" CXX
                           "' -g fault_injector.cpp -fsanitize=" +
                           sanitizer);
    ASSERT_EQ(built.exit_code, 0) << built;
  }

  ShellResult stress_fault_injector(const std::string& operands, const std::string& variables = "",
                                    const std::string& options = "--memory-limit 900000") const {
    shell_.write_file("mine", make_first_test_script("./a.out " + operands + " || exit"));
    return shell_.run_command("unset ASAN_OPTIONS UBSAN_OPTIONS; " + variables + " pots-stress " +
                              options + " sh mine");
  }

 private:
  Shell shell_;
};

TEST_F(StressWithSanitizers, OutOfBoundsIndexFailsCorrectAnswer) {
  build_fault_injector("undefined");
  EXPECT_TRUE(matches_report(stress_fault_injector("index 100"), 1,
                             "index 100 out of[^]*fault_injector.cpp:\\d+\n"));
  EXPECT_TRUE(matches_report(stress_fault_injector("index 100", "UBSAN_OPTIONS=color=never"), 1,
                             "index 100"));
  EXPECT_TRUE(is_accepted(stress_fault_injector("index 100", "UBSAN_OPTIONS=halt_on_error=0")));
}

TEST_F(StressWithSanitizers, LocatesLibraryErrorAtCaller) {
  build_fault_injector("address,undefined");
  for (const char* action : {"print-past-the-end 4", "index-an-empty-vector 0", "throw 1"}) {
    EXPECT_TRUE(
        matches_report(stress_fault_injector(action), 1, "Location: .*fault_injector.cpp:\\d+\n"));
  }
}

TEST_F(StressWithSanitizers, ExcludesFreedMemoryFromLimit) {
  build_fault_injector("address");
  for (const char* variables : {"", "ASAN_OPTIONS=color=never"}) {
    EXPECT_TRUE(is_accepted(stress_fault_injector("allocate-and-free 200", variables,
                                                  "--memory-limit 150000 --time-limit 9000")));
  }
}

TEST_F(StressWithSanitizers, AcceptsLeak) {
  build_fault_injector("address");
  EXPECT_TRUE(is_accepted(stress_fault_injector("leak 0")));
  EXPECT_TRUE(
      matches_report(stress_fault_injector("leak 0", "ASAN_OPTIONS=detect_leaks=1"), 1, "leak"));
}

}  // namespace
}  // namespace support
