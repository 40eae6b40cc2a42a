#include "stress/grading/test_runner.hpp"

#include <gtest/gtest.h>

#include <vector>

#include "support/fake_runs.hpp"
#include "support/support.hpp"

namespace pots {
namespace {

using namespace std::chrono_literals;
using support::make_run;

TEST(RunTestCases, StopsAtFirstFailureAndKeepsMaxUsage) {
  std::vector<RunResult> runs = {make_run("1 FILL(1)"), make_run("1 FILL(2)"), make_run("0")};
  runs[0].usage = {9ms, 100};
  runs[1].usage = {2ms, 700};
  std::vector<TestCase> test_cases;
  while (test_cases.size() < 4) test_cases.push_back({test_cases.size() + 1, {1, 1, 1}, 1});
  const SubmissionResult submission = run_test_cases(test_cases, [&](const TestCase& test_case) {
    return TestResult{test_case, grade_run(test_case, runs.at(test_case.number - 1), {})};
  });
  EXPECT_EQ(submission.failure.value().test_case.number, 3U);
  EXPECT_EQ(submission.max_usage.cpu_time, 9ms);
  EXPECT_EQ(submission.max_usage.max_rss, 700);
}

// Each run appends its build's initial to a file.
std::string list_runs(const std::string& script, const Limits& limits) {
  const support::Shell shell;
  const auto make_command = [&](const std::string& initial) {
    return Command{"sh", "-c", shell.make_script("printf " + initial + " >> log; " + script)};
  };
  run_test_case({1, {1, 1, 1}, 1}, {}, {make_command("j"), make_command("d")}, limits);
  return support::read_file(shell.get_path("log"));
}

TEST(RunTestCase, RunsEachBuildOnce) {
  EXPECT_EQ(list_runs("pots", {10s, 900'000}), "jd");
  EXPECT_EQ(list_runs("exec fault_injector consume-cpu 400", {200ms, 900'000, 60s}), "jd");
  EXPECT_EQ(list_runs("exec fault_injector allocate 100", {10s, 50'000}), "jd");
}

TEST(RunTestCase, DoesNotRepeatBlockedRun) {
  EXPECT_EQ(list_runs("sleep 600", {10s, 900'000, 500ms}), "j");
}

TEST(DiagnosticLimits, GrowWithAcceptedRunButNotForInfiniteLoop) {
  auto run = make_run("1 FILL(1)");
  run.usage.cpu_time = 500ms;
  const Limits relaxed = get_diagnostic_limits(support::grade_fake_run(run).judge);
  EXPECT_EQ(relaxed.cpu_time, 53s);
  EXPECT_EQ(relaxed.memory, 524'288);
  EXPECT_EQ(relaxed.min_stack, 262'144);
  run.usage.cpu_time = 1001ms;
  EXPECT_EQ(get_diagnostic_limits(support::grade_fake_run(run).judge).cpu_time, 1s);
}

TEST(LoaderError, IsToldFromProgramsOwnMessage) {
  const auto check_message = [](const std::string& message) {
    throw_if_loader_failed(make_run("", "/t/judge.exe: " + message + "\n", 1), "/t/judge.exe");
  };
  for (const char* message :
       {"/lib/libstdc++.so.6: version `GLIBCXX_3.4.32' not found (required by /t/judge.exe)",
        "error while loading shared libraries: libm.so.6: cannot open shared object file",
        "symbol lookup error: /t/judge.exe: undefined symbol: f"}) {
    EXPECT_THROW(check_message(message), std::runtime_error) << message;
  }
  EXPECT_NO_THROW(check_message("in.txt not found"));
}

}  // namespace
}  // namespace pots
