// run_command, on real processes.
#include "process/runner.hpp"

#include <gtest/gtest.h>

#include "support/liveness_pipe.hpp"
#include "support/support.hpp"

#ifdef __linux__
#include <sys/syscall.h>
#include <sys/wait.h>
#include <unistd.h>

namespace {
bool blocks_until_exit = false;
bool hides_children = false;
}  // namespace

// Replaces the C library's, so that a test can make the first poll late, or hide child processes.
// NOLINTNEXTLINE(readability-inconsistent-declaration-parameter-name): the library's are reserved
extern "C" int waitid(idtype_t kind, id_t id, siginfo_t* info, int options) {
  if (blocks_until_exit && kind == P_PID) options &= ~WNOHANG;
  if (hides_children && kind == P_ALL) return -1;
  return static_cast<int>(syscall(SYS_waitid, kind, id, info, options, nullptr));
}
#endif

namespace pots {
namespace {

using namespace std::chrono_literals;

constexpr Kilobytes large_memory_limit = 2'000'000;

bool has_exited_normally(const RunResult& result) {
  return !result.was_killed && result.crash_cause.empty();
}

class Runner : public testing::Test {
 protected:
  RunResult run_script(const std::string& script,
                       const Limits& limits = {10s, large_memory_limit}) const {
    return run_command({"sh", "-c", shell.make_script(script)}, "3 5 4\n", limits);
  }

  support::Shell shell;
};

TEST_F(Runner, ConnectsStandardStreams) {
  const auto result = run_script("cat; echo oops >&2");
  EXPECT_EQ(result.stdout_buffer.head(), "3 5 4\n");
  EXPECT_EQ(result.stderr_buffer.head(), "oops\n");
  EXPECT_TRUE(has_exited_normally(result));
  EXPECT_EQ(result.exit_code, 0);
}

TEST_F(Runner, DetectsUnreadInput) {
  EXPECT_TRUE(run_script("echo 0").is_input_unread);
  EXPECT_TRUE(
      run_script("exec < /dev/null; cat; sleep 600", {20ms, large_memory_limit}).is_input_unread);
  EXPECT_FALSE(run_script("cat").is_input_unread);
  EXPECT_FALSE(run_script("dd bs=1 count=5").is_input_unread);
}

TEST_F(Runner, PassesArgumentsUnchanged) {
  const Command command = {"printf", "<%s>", "a b", "", "\"it's\"", "$x *"};
  EXPECT_EQ(run_command(command, "", {10s, large_memory_limit}).stdout_buffer.head(),
            "<a b><><\"it's\"><$x *>");
}

TEST_F(Runner, RunsInDirectoryWithRaisedStack) {
  shell.write_file("marker", "here\n");
  const Limits limits{.cpu_time = 10s, .memory = large_memory_limit, .min_stack = 60'000};
  const auto result =
      run_command({"sh", "-c", "cat marker; ulimit -s"}, "", limits, shell.get_path(""));
  const std::string inherited = support::run_shell("ulimit -s").stdout_text;
  const bool is_lower = inherited != "unlimited\n" && std::stoi(inherited) < 60'000;
  EXPECT_EQ(result.stdout_buffer.head(), "here\n" + (is_lower ? "60000\n" : inherited));
}

TEST_F(Runner, WaitsForProcessThatClosedStdout) {
  const auto result = run_script("exec >&-; sleep 0.1; echo late >&2; exit 7");
  EXPECT_EQ(result.exit_code, 7);
  EXPECT_EQ(result.stderr_buffer.head(), "late\n");
}

TEST_F(Runner, DistinguishesExitCodeFromSignal) {
  for (const int exit_code : {1, 126, 127, 139, 255}) {
    const auto result = run_script("exit " + std::to_string(exit_code));
    EXPECT_TRUE(has_exited_normally(result));
    EXPECT_EQ(result.exit_code, exit_code);
  }
}

TEST_F(Runner, NamesSignalAndDisablesCoreDump) {
  const auto result = run_script("ulimit -H -c; kill -SEGV $$");
  EXPECT_FALSE(result.was_killed);
  EXPECT_EQ(result.crash_cause, "signal SIGSEGV");
  EXPECT_EQ(result.stdout_buffer.head(), "0\n");
}

TEST_F(Runner, IncludesUsageOfChildren) {
  const auto result = run_script(
      "fault_injector consume-cpu 100; fault_injector consume-cpu 100; fault_injector allocate "
      "30; true");
  EXPECT_GE(result.usage.cpu_time, 199ms);
  EXPECT_GE(result.usage.max_rss, 30 * 1024);
}

TEST_F(Runner, TreatsSigxcpuAsTimeLimit) {
  const Limits limits{900ms, large_memory_limit};
  const auto result = run_script("kill -XCPU $$", limits);
  EXPECT_TRUE(result.was_killed);
  EXPECT_EQ(find_exceeded_limit(result, limits), ExceededLimit::cpu_time);
}

TEST_F(Runner, KillsAtCpuTimeLimit) {
  const Limits limits{1000ms, large_memory_limit};
  const auto result = run_script("exec fault_injector consume-cpu 999999", limits);
  EXPECT_TRUE(result.was_killed);
  EXPECT_EQ(find_exceeded_limit(result, limits), ExceededLimit::cpu_time);
}

TEST_F(Runner, KillsDescendantsAtWallTimeLimit) {
  const support::LivenessPipe liveness(shell);
  const Limits limits{100ms, large_memory_limit};
  const auto result = run_script("for n in 1 2 3; do . ./start_child; done; wait", limits);
  EXPECT_EQ(find_exceeded_limit(result, limits), ExceededLimit::wall_time);
  EXPECT_FALSE(liveness.has_survivor());
}

TEST_F(Runner, DoesNotWaitForChildHoldingPipes) {
  const support::LivenessPipe liveness(shell);
  const auto result = run_script(". ./start_child; echo done");
  EXPECT_TRUE(has_exited_normally(result));
  EXPECT_EQ(result.stdout_buffer.head(), "done\n");
  EXPECT_FALSE(liveness.has_survivor());
}

TEST_F(Runner, BoundsMemoryForLargeStderr) {
  const auto result =
      run_script("dd if=/dev/zero bs=1000000 count=300 >&2 2> /dev/null; echo end >&2");
  EXPECT_EQ(find_exceeded_limit(result, {10s, large_memory_limit}), ExceededLimit::none);
  EXPECT_EQ(result.stderr_buffer.size(), 300'000'004U);
  EXPECT_EQ(result.stderr_buffer.get_excerpt(),
            std::string(2 * OutputBuffer::edge_bytes - 4, '\0') + "end\n");
#if defined(__linux__) && !defined(SANITIZED)
  EXPECT_EQ(support::run_shell("ulimit -v 32768; pots-stress sh -c "
                               "'dd if=/dev/zero bs=1000000 count=100 >&2' > /dev/null"),
            (support::ShellResult{1, "", ""}));
#endif
}

TEST_F(Runner, KillsAtOutputLimit) {
  const auto result = run_script("yes");
  EXPECT_TRUE(result.was_killed);
  EXPECT_EQ(find_exceeded_limit(result, {10s, large_memory_limit}), ExceededLimit::output);
}

#ifdef __linux__
// macOS and some Linux kernels list no children.
TEST_F(Runner, MonitorsRootWithoutChildList) {
  const Limits limits{10s, 50'000};
  hides_children = true;
  const auto result = run_script("exec fault_injector allocate 400", limits);
  hides_children = false;
  EXPECT_TRUE(result.was_killed);
  EXPECT_EQ(find_exceeded_limit(result, limits), ExceededLimit::memory);
}

TEST_F(Runner, MonitorsChildrenOfAnyThread) {
  const Limits limits{10s, 50'000};
  const auto result = run_script("fault_injector allocate-in-child-of-thread 400", limits);
  EXPECT_TRUE(result.was_killed);
  EXPECT_EQ(find_exceeded_limit(result, limits), ExceededLimit::memory);
}

// No process reaches the limit alone, and none reaches its RLIMIT_CPU.
TEST_F(Runner, PollsTotalCpuTime) {
  const Limits limits{300ms, large_memory_limit, 100s};
  const auto result =
      run_script("for n in $(seq 50); do fault_injector consume-cpu 100; done; echo done", limits);
  EXPECT_TRUE(result.was_killed);
  EXPECT_EQ(find_exceeded_limit(result, limits), ExceededLimit::cpu_time);
  EXPECT_TRUE(result.stdout_buffer.empty());
}

TEST_F(Runner, ExcludesInheritedMemory) {
  const std::string parent_memory(100 << 20, 'x');
  const auto result = run_script("true");
  EXPECT_EQ(find_exceeded_limit(result, {}), ExceededLimit::none) << result.usage.max_rss;
  EXPECT_GE(result.usage.max_rss_bound,
            static_cast<Kilobytes>(parent_memory.find_last_of('x') / 1024));
}

TEST_F(Runner, KillsOrphanedDescendants) {
  const support::LivenessPipe liveness(shell);
  run_script("mkfifo left; setsid sh -c '. ./start_child; : > left; wait' & cat left");
  EXPECT_FALSE(liveness.has_survivor());
}

TEST_F(Runner, KillsChildAtMemoryLimit) {
  const Limits limits{10s, 50'000};
  const auto result = run_script("fault_injector allocate 400; echo survived", limits);
  EXPECT_EQ(find_exceeded_limit(result, limits), ExceededLimit::memory);
  EXPECT_TRUE(result.stdout_buffer.empty());
}

// The monitor is suspended in its first waitid, so only the kernel can stop the process. If that
// fails, the process exits normally after 20 s.
TEST_F(Runner, RlimitStopsProcessWhileMonitorIsSuspended) {
  const Limits limits{100ms, large_memory_limit};
  blocks_until_exit = true;
  const auto soft = run_script("exec fault_injector consume-cpu 20000", limits);
  const auto hard = run_script("exec fault_injector consume-cpu-ignoring-sigxcpu 20000", limits);
  blocks_until_exit = false;
  EXPECT_EQ(soft.crash_cause, "signal SIGXCPU");
  EXPECT_TRUE(soft.was_killed);
  EXPECT_EQ(hard.crash_cause, "signal SIGKILL");
  for (const RunResult& result : {soft, hard})
    EXPECT_EQ(find_exceeded_limit(result, limits), ExceededLimit::cpu_time);
}

TEST_F(Runner, KeepsOutputAfterLastPoll) {
  blocks_until_exit = true;
  const auto result = run_script("echo out; echo error >&2");
  blocks_until_exit = false;
  EXPECT_EQ(result.stdout_buffer.head(), "out\n");
  EXPECT_EQ(result.stderr_buffer.head(), "error\n");
}

// An orphan is reaped after the root process.
TEST_F(Runner, TakesMaxRssOverOrphans) {
  EXPECT_GE(
      run_script("(fault_injector allocate 20 &) | cat; fault_injector allocate 50").usage.max_rss,
      50 * 1024);
}

TEST_F(Runner, AddsCpuTimeOfOrphans) {
  EXPECT_GE(run_script("(fault_injector consume-cpu 200 &) | cat; fault_injector consume-cpu 200")
                .usage.cpu_time,
            399ms);
}
#endif

}  // namespace
}  // namespace pots
