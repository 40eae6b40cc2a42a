#include "stress/submission_result.hpp"

#include <gtest/gtest.h>

#include <vector>

#include "support/fake_runs.hpp"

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
    return grade_run(test_case, runs.at(test_case.number - 1), {});
  });
  EXPECT_EQ(submission.failure.value().test_case.number, 3U);
  EXPECT_EQ(submission.max_usage.cpu_time, 9ms);
  EXPECT_EQ(submission.max_usage.max_rss, 700);
}

// The run is killed during a sanitizer report, unless the limits allow `usage`.
TestResult run_with_slow_sanitizer(RunResult complete, ResourceUsage usage = {1ms, 200'000}) {
  complete.usage = usage;
  return run_test_case({1, {1, 1, 1}, 1}, {}, [&](const Limits& limits) {
    if (find_exceeded_limit(complete, limits) == ExceededLimit::none) return complete;
    auto killed = make_run("", "mine.cpp:4:5: runtime error: truncated");
    killed.was_killed = true;
    killed.usage = complete.usage;
    return killed;
  });
}

const std::string complete_report = "mine.cpp:4:5: runtime error: complete";

TEST(RunTestCase, RelaxesMemoryLimitForSanitizer) {
  const TestResult result = run_with_slow_sanitizer(make_run("", complete_report, 1));
  EXPECT_EQ(result.verdict, Verdict::runtime_error);
  EXPECT_EQ(result.sanitizer_report.value().message, "complete");
}

TEST(RunTestCase, RelaxesTimeLimitForSanitizer) {
  const TestResult result = run_with_slow_sanitizer(make_run("", complete_report, 1), {3s, 100});
  EXPECT_EQ(result.sanitizer_report.value().message, "complete");
}

TEST(RunTestCase, UsesRerunThatEndsInSignal) {
  auto run = support::make_crashed_run("");
  run.stderr_buffer.append(complete_report);
  const TestResult result = run_with_slow_sanitizer(run);
  EXPECT_EQ(result.verdict, Verdict::runtime_error);
  EXPECT_EQ(result.run.crash_cause, "signal SIGSEGV");
  EXPECT_EQ(result.sanitizer_report.value().message, "complete");
}

TEST(RunTestCase, RerunCannotBeAccepted) {
  EXPECT_EQ(run_with_slow_sanitizer(make_run("1 FILL(1)")).verdict, Verdict::memory_limit_exceeded);
}

// The first run is killed at `killed_usage` before it prints anything.
TestResult run_killed_then(const RunResult& rerun, ResourceUsage killed_usage) {
  auto killed = make_run("");
  killed.was_killed = true;
  killed.usage = killed_usage;
  return run_test_case({1, {1, 1, 1}, 1}, {}, [&](const Limits& limits) {
    return limits.memory == Limits().memory ? killed : rerun;
  });
}

TEST(RunTestCase, RerunShowsThatKilledRunWouldFinish) {
  auto rerun = make_run("1 FILL(1)");
  rerun.usage = {1500ms, 200'000};
  const TestResult large = run_killed_then(rerun, {1ms, 70'000});
  EXPECT_EQ(find_exceeded_limit(large.run, {}), ExceededLimit::memory);
  EXPECT_EQ(large.run.usage.max_rss, 200'000);
  const TestResult slow = run_killed_then(rerun, {1001ms, 100});
  EXPECT_EQ(slow.verdict, Verdict::time_limit_exceeded);
  EXPECT_EQ(slow.run.usage.cpu_time, 1500ms);
  for (const TestResult& result : {large, slow}) {
    EXPECT_TRUE(result.contains_correct_answer);
    EXPECT_FALSE(result.run.was_killed);
  }
}

TEST(RunTestCase, RerunShowsRepeatedAnswers) {
  auto rerun = make_run("1 FILL(1) 1 FILL(1) 1 FI");
  rerun.was_killed = true;
  rerun.usage = {3001ms, 200'000};
  const TestResult result = run_killed_then(rerun, {1ms, 70'000});
  EXPECT_EQ(result.verdict, Verdict::memory_limit_exceeded);
  EXPECT_TRUE(result.has_second_answer);
}

TEST(MergeResults, NamesTheOnlyFailedBuild) {
  const auto grade_output = [](const char* output) {
    return grade_run({1, {1, 1, 1}, 1}, make_run(output), {});
  };
  const TestResult accepted = grade_output("1 FILL(1)");
  const TestResult wrong = grade_output("impossible");
  EXPECT_EQ(merge_results(accepted, accepted).verdict, Verdict::accepted);
  EXPECT_EQ(merge_results(wrong, accepted).only_failed_build, BuildKind::judge);
  EXPECT_EQ(merge_results(accepted, wrong).only_failed_build, BuildKind::diagnostic);
  EXPECT_EQ(merge_results(accepted, wrong).verdict, Verdict::wrong_answer);
  EXPECT_EQ(merge_results(wrong, wrong).only_failed_build, std::nullopt);
}

}  // namespace
}  // namespace pots
