#include "stress/grading/test_result.hpp"

#include <gtest/gtest.h>

#include "support/fake_runs.hpp"

namespace pots {
namespace {

using support::grade_fake_runs;

const RunResult accepted = support::make_run("1 FILL(1)");
const RunResult wrong = support::make_run("impossible");
const RunResult crashed = support::make_crashed_run("");

TEST(TestResult, PrefersJudgeBuildsVerdict) {
  EXPECT_EQ(grade_fake_runs(accepted, accepted).get_decisive_run().verdict, Verdict::accepted);
  EXPECT_EQ(grade_fake_runs(accepted, wrong).get_decisive_run().verdict, Verdict::wrong_answer);
  EXPECT_EQ(grade_fake_runs(wrong, accepted).get_decisive_run().verdict, Verdict::wrong_answer);
  EXPECT_EQ(grade_fake_runs(wrong, crashed).get_decisive_run().verdict, Verdict::wrong_answer);
}

TEST(TestResult, NamesTheOnlyFailedBuild) {
  EXPECT_EQ(grade_fake_runs(wrong, accepted).find_only_failed_build(), BuildKind::judge);
  EXPECT_EQ(grade_fake_runs(accepted, wrong).find_only_failed_build(), BuildKind::diagnostic);
  EXPECT_EQ(grade_fake_runs(wrong, wrong).find_only_failed_build(), std::nullopt);
  EXPECT_EQ(grade_fake_runs(accepted, accepted).find_only_failed_build(), std::nullopt);
  EXPECT_EQ(support::grade_fake_run(wrong).find_only_failed_build(), std::nullopt);
}

TEST(TestResult, PassingUnderRelaxedLimitsKeepsExceededLimit) {
  const TestResult result = grade_fake_runs(support::make_killed_run("", {{}, 70'000}), accepted);
  EXPECT_EQ(result.get_decisive_run().verdict, Verdict::memory_limit_exceeded);
  EXPECT_EQ(result.find_only_failed_build(), std::nullopt);
}

}  // namespace
}  // namespace pots
