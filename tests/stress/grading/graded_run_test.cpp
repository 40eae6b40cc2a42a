#include "stress/grading/graded_run.hpp"

#include <gtest/gtest.h>

#include "support/fake_runs.hpp"

namespace pots {
namespace {

using namespace std::chrono_literals;
using support::make_run;

GradedRun grade_smallest_test(const RunResult& run) {
  return grade_run({1, {1, 1, 1}, 1}, run, {});
}

TEST(GradeRun, AcceptsUsageEqualToLimits) {
  auto run = make_run("1 FILL(2)" + std::string(max_output_bytes - 9, ' '), "debugging");
  run.usage = {1000ms, 65536};
  run.wall_time = 10s;
  EXPECT_EQ(grade_smallest_test(run).verdict, Verdict::accepted);
}

TEST(GradeRun, FollowsVerdictPrecedence) {
  auto run = make_run("impossible");
  EXPECT_EQ(grade_smallest_test(run).verdict, Verdict::wrong_answer);
  run.exit_code = 1;
  EXPECT_EQ(grade_smallest_test(run).verdict, Verdict::runtime_error);
  run.exit_code = 0;
  run.crash_cause = "signal SIGSEGV";
  EXPECT_EQ(grade_smallest_test(run).verdict, Verdict::runtime_error);
  run.stdout_buffer.append(std::string(max_output_bytes, ' '));
  EXPECT_EQ(grade_smallest_test(run).verdict, Verdict::output_limit_exceeded);
  run.usage.max_rss = 65537;
  EXPECT_EQ(grade_smallest_test(run).verdict, Verdict::memory_limit_exceeded);
  run.wall_time = 10001ms;
  EXPECT_EQ(grade_smallest_test(run).verdict, Verdict::time_limit_exceeded);
  EXPECT_EQ(find_exceeded_limit(run, {}), ExceededLimit::wall_time);
  run.usage.cpu_time = 1000001us;
  EXPECT_EQ(grade_smallest_test(run).verdict, Verdict::time_limit_exceeded);
  EXPECT_EQ(find_exceeded_limit(run, {}), ExceededLimit::cpu_time);
}

TEST(GradeRun, MalformedOutputIsWrongAnswer) {
  for (const char* output : {"", "1 FILL(1) done", "1 FILL(1) DROP(1)", "answer: 1 FILL(1)"}) {
    const GradedRun result = grade_smallest_test(make_run(output));
    EXPECT_EQ(result.verdict, Verdict::wrong_answer) << output;
    EXPECT_EQ(result.checker_result.verdict, Verdict::presentation_error) << output;
  }
}

TEST(GradeRun, ExhaustedHeapExceedsOnlyHeapLimit) {
  for (const char* message :
       {"Exception in thread \"Thread-0\" java.lang.OutOfMemoryError: Java heap space",
        "Exception: java.lang.OutOfMemoryError thrown from the UncaughtExceptionHandler in "
        "thread"}) {
    EXPECT_EQ(grade_run({1, {1, 1, 1}, 1}, make_run("", message), {}, true).verdict,
              Verdict::memory_limit_exceeded);
    EXPECT_EQ(grade_smallest_test(make_run("", message, 1)).verdict, Verdict::runtime_error);
  }
  const auto run = make_run("", "java.lang.OutOfMemoryError: unable to create native thread", 1);
  EXPECT_EQ(grade_run({1, {1, 1, 1}, 1}, run, {}, true).verdict, Verdict::runtime_error);
}

TEST(GradeRun, ThrowsIfAnswerIsShorterThanExpected) {
  EXPECT_THROW(grade_run({1, {1, 1, 1}, 2}, make_run("1 FILL(1)"), {}), std::logic_error);
}

}  // namespace
}  // namespace pots
