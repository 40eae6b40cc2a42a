// The samples and pots-stress must both accept a correct solution and reject each wrong one.
#include <gtest/gtest.h>

#include <algorithm>
#include <filesystem>

#include "support/report_matchers.hpp"
#include "support/support.hpp"

namespace support {
namespace {

// Patterns for the verdict and its reason. Only a well-formed answer is traced.
const std::string wrong_answer = "^Wrong Answer [^]*\nActual: ";
const std::string wrong_format = "^Wrong Answer .*\nAt line (?![^]*\nActual: )";
const std::string crash = "^Runtime Error .*\nTerminated by signal";
const std::string nonzero_exit = "^Runtime Error .*\nExit code";
const std::string limit = "^Memory Limit Exceeded ";
const std::string unread = "^Wrong Answer .*\n.* did not read";

// The key terms of its hint.
const Terms none;
const Terms streams{term::standard_streams};
const Terms search{term::search, term::array, term::memory_limit};
const Terms size{term::size, term::array, term::source_file};
const Terms source_file{term::source_file};
const Terms return_0{term::exit_code, term::int_main, term::return_0};
const Terms only_the_answer{term::extra_output};

// One of wrong_solution.cpp's bugs, the first test case of pots-stress that exposes it, and its
// report.
struct Bug {
  std::string name, puzzle, verdict;
  Terms hint_terms;
};

void PrintTo(const Bug& bug, std::ostream* stream) { *stream << bug.name; }

const Bug bugs[] = {
    {"arrays-of-50", "49 50 25", crash, source_file},
    {"capital-impossible", "2 2 1", wrong_format, none},
    {"count-in-a-char", "98 99 49", wrong_format, size},
    {"count-too-high", "1 1 1", wrong_format, none},
    {"crash-if-impossible", "2 2 1", crash, source_file},
    {"debug-text", "2 2 1", wrong_format, only_the_answer},
    {"depth-first", "1 2 1", wrong_answer, none},
    {"equal-pots-impossible", "1 1 1", wrong_answer, none},
    {"goal-in-pot-1", "2 1 1", wrong_answer, none},
    {"goal-in-pot-2", "1 2 1", wrong_answer, none},
    {"goal-is-the-sum", "1 3 2", wrong_answer, none},
    {"goal-may-be-the-sum", "1 4 2", wrong_answer, none},
    {"goal-needs-an-empty-pot", "1 3 2", wrong_answer, none},
    {"key-in-a-byte", "6 7 3", wrong_answer, size},
    {"key-is-10a-plus-b", "9 10 5", wrong_answer, size},
    {"key-joins-digits", "19 20 10", wrong_answer, size},
    {"last-operation-lost", "1 3 2", wrong_format, none},
    {"minus-one", "2 2 1", wrong_format, none},
    {"never-answers", "1 1 1", wrong_format, none},
    {"no-DROP(1)", "1 5 3", wrong_answer, none},
    {"no-DROP(2)", "5 1 3", wrong_answer, none},
    {"no-FILL(1)", "1 2 1", wrong_answer, none},
    {"no-FILL(2)", "2 1 1", wrong_answer, none},
    {"no-POUR(1,2)", "3 1 2", wrong_answer, none},
    {"no-POUR(2,1)", "1 3 2", wrong_answer, none},
    {"no-count", "1 1 1", wrong_format, none},
    {"no-visited", "2 2 1", limit, search},
    {"no-visited-fixed-queue", "2 2 1", crash, source_file},
    {"path-backwards", "1 3 2", wrong_answer, none},
    {"pot-1-array-of-100", "100 99 50", crash, source_file},
    {"pot-2-array-of-100", "99 100 50", crash, source_file},
    {"pots-sorted", "2 1 1", wrong_answer, none},
    {"pour-mislabelled", "1 3 2", wrong_answer, none},
    {"pour-spills", "1 3 2", wrong_answer, none},
    {"prompt", "1 1 1", wrong_format, only_the_answer},
    {"reads-a-file", "1 1 1", unread, streams},
    {"path-array-of-100", "98 99 49", crash, source_file},
    {"path-array-of-120", "98 99 49", crash, source_file},
    {"queue-array-of-320", "98 99 49", crash, source_file},
    {"silent-if-impossible", "2 2 1", wrong_format, none},
    {"space-in-pour", "1 3 2", wrong_format, none},
    {"exit-code-1", "1 1 1", nonzero_exit, return_0},
    {"target-must-fit-both", "1 2 2", wrong_answer, none},
    {"zero-if-target-is-capacity", "1 1 1", wrong_answer, none},
};

bool passes_sample(const std::string& solution, std::filesystem::path sample) {
  const Shell shell;
  shell.write_file("in", read_file(sample));
  shell.write_file("answer", read_file(sample.replace_extension(".out")));
  return shell.run_command(solution + " < in > out && pots-check in out answer").exit_code == 0;
}

TEST(CorrectSolution, PassesEverySample) {
  ASSERT_FALSE(list_sample_inputs().empty());
  for (const auto& sample : list_sample_inputs())
    EXPECT_TRUE(passes_sample("wrong_solution", sample)) << sample;
}

TEST(CorrectSolution, IsAcceptedDespiteStderr) {
  const ShellResult report = run_shell("pots-stress sh -c 'echo debug >&2; exec wrong_solution'");
  EXPECT_TRUE(is_accepted(report));
}

class WrongSolution : public testing::TestWithParam<Bug> {
 protected:
  const std::string solution = "wrong_solution '" + GetParam().name + "'";
};

INSTANTIATE_TEST_SUITE_P(Bugs, WrongSolution, testing::ValuesIn(bugs));

// Hydro imports a sample whose name starts with a number and then - or _.
TEST_P(WrongSolution, FailsNumberedSample) {
  auto samples = list_sample_inputs();
  std::ranges::sort(samples);
  EXPECT_TRUE(std::ranges::any_of(samples, [&](const auto& sample) {
    return matches_regex(sample.filename(), "^[0-9]+[-_]") && !passes_sample(solution, sample);
  }));
}

TEST_P(WrongSolution, GetsVerdictAndHint) {
  const ShellResult report = run_shell("pots-stress --time-limit 9000 " + solution);
  EXPECT_TRUE(matches_report(report, 1, GetParam().verdict));
  EXPECT_TRUE(report.stdout_text.contains(" of " + test_count + ": " + GetParam().puzzle + "\n"))
      << report;
  EXPECT_EQ(find_hint_terms(report), GetParam().hint_terms) << report;
  EXPECT_TRUE(fits_terminal_width(report.stdout_text));
}

}  // namespace
}  // namespace support
