// The results of one test case and of a whole submission.
#pragma once

#include <optional>

#include "stress/grading/graded_run.hpp"
#include "stress/toolchain/build_settings.hpp"

namespace pots {

struct TestResult {
  TestCase test_case;
  GradedRun judge;
  std::optional<GradedRun> diagnostic{};

  // The run with the most checks and the highest limits, and so the evidence for a hint.
  const GradedRun& get_last_run() const { return diagnostic ? *diagnostic : judge; }

  // A solution must pass in both builds. The judge build's verdict takes precedence.
  const GradedRun& get_decisive_run() const {
    return judge.verdict != Verdict::accepted ? judge : get_last_run();
  }

  std::optional<BuildKind> find_only_failed_build() const {
    if (get_decisive_run().verdict == Verdict::accepted) return std::nullopt;
    if (judge.verdict == Verdict::accepted) return BuildKind::diagnostic;
    // Under relaxed limits, passing does not contradict an exceeded limit.
    if (get_last_run().verdict != Verdict::accepted || has_exceeded_limit(judge))
      return std::nullopt;
    return BuildKind::judge;
  }
};

struct SubmissionResult {
  Verdict verdict = Verdict::accepted;
  std::size_t test_count = 0;  // including those after a failure
  ResourceUsage max_usage{};   // over the accepted runs of the judge build
  std::optional<TestResult> failure{};
};

}  // namespace pots
