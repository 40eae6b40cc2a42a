// Runs a solution on the test cases in order, up to its first failure.
#pragma once

#include <algorithm>
#include <cassert>
#include <optional>
#include <span>
#include <utility>

#include "stress/test_result.hpp"

namespace pots {

struct SubmissionResult {
  Verdict verdict = Verdict::accepted;
  std::size_t test_count = 0;  // including those after a failure
  ResourceUsage max_usage{};   // over the accepted runs of the judge build
  std::optional<TestResult> failure{};
};

// Enough for ASan's overhead, and for a sanitizer to symbolize its report.
inline Limits relax_limits(const Limits& limits, Duration extra_time = {}) {
  extra_time += std::chrono::seconds(2);
  return {limits.cpu_time + extra_time, 4 * limits.memory + 262'144, limits.wall_time + extra_time};
}

// Unoptimized, instrumented code can be tens of times slower than the judge build.
inline Limits get_diagnostic_limits(const TestResult& judged) {
  const bool is_accepted = judged.verdict == Verdict::accepted;
  return relax_limits(judged.limits, is_accepted ? 100 * judged.run.usage.cpu_time : Duration());
}

// Gives `killed` the stdout of `rerun`, and its usage if it finished. The verdict stays.
inline void adopt_rerun(TestResult& killed, const RunResult& rerun) {
  RunResult& run = killed.run;
  run.stdout_buffer = rerun.stdout_buffer;
  run.is_input_unread = rerun.is_input_unread;
  run.was_killed = rerun.was_killed;
  if (!rerun.was_killed && killed.verdict == Verdict::time_limit_exceeded) {
    run.usage.cpu_time = std::max(run.usage.cpu_time, rerun.usage.cpu_time);
  }
  if (!rerun.was_killed) run.usage.max_rss = std::max(run.usage.max_rss, rerun.usage.max_rss);
  check_stdout(killed);
}

// run_solution(limits) returns a RunResult. A killed run may have been about to print a correct
// answer or a sanitizer report, so it is repeated with relaxed limits to find out.
TestResult run_test_case(const TestCase& test_case, const Limits& limits, auto run_solution) {
  TestResult result = grade_run(test_case, run_solution(limits), limits);
  const ExceededLimit limit = find_exceeded_limit(result.run, limits);
  const bool may_finish = result.run.was_killed && !result.has_second_answer &&
                          (limit == ExceededLimit::cpu_time || limit == ExceededLimit::memory);
  if (!may_finish && (limit == ExceededLimit::none || !result.sanitizer_report)) return result;

  const Limits relaxed = relax_limits(limits);
  TestResult rerun = grade_run(test_case, run_solution(relaxed), relaxed);
  if (result.sanitizer_report && rerun.verdict == Verdict::runtime_error) return rerun;
  if (rerun.contains_correct_answer) adopt_rerun(result, rerun.run);
  return result;
}

// A solution must pass in both builds. The judge build's verdict takes precedence.
inline TestResult merge_results(TestResult judged, TestResult diagnosed) {
  if (diagnosed.verdict == Verdict::accepted) {
    // Under relaxed limits, passing does not contradict an exceeded limit.
    if (judged.verdict != Verdict::accepted && !has_exceeded_limit(judged))
      judged.only_failed_build = BuildKind::judge;
    return judged;
  }
  if (judged.verdict == Verdict::accepted) {
    diagnosed.only_failed_build = BuildKind::diagnostic;
    return diagnosed;
  }
  judged.sanitizer_report = std::move(diagnosed.sanitizer_report);
  return judged;
}

// judge_test_case(test_case) returns a TestResult.
SubmissionResult run_test_cases(std::span<const TestCase> test_cases, auto judge_test_case) {
  assert(!test_cases.empty());
  SubmissionResult submission{.test_count = test_cases.size()};
  ResourceUsage& max_usage = submission.max_usage;
  for (const TestCase& test_case : test_cases) {
    TestResult result = judge_test_case(test_case);
    if (result.verdict != Verdict::accepted) {
      submission.verdict = result.verdict;
      submission.failure = std::move(result);
      break;
    }
    max_usage.cpu_time = std::max(max_usage.cpu_time, result.run.usage.cpu_time);
    max_usage.max_rss = std::max(max_usage.max_rss, result.run.usage.max_rss);
    max_usage.max_rss_bound = std::max(max_usage.max_rss_bound, result.run.usage.max_rss_bound);
  }
  return submission;
}

}  // namespace pots
