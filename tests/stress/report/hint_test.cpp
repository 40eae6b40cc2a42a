// Which hint each kind of run gets.
#include "stress/report/hint.hpp"

#include <gtest/gtest.h>

#include "support/fake_runs.hpp"
#include "support/report_matchers.hpp"
#include "support/support.hpp"

namespace pots {
namespace {

using namespace std::chrono_literals;
using namespace support;

const Puzzle smallest{1, 1, 1};
const Puzzle unsolvable{2, 2, 1};
const Puzzle large{11, 10, 5};
const std::string correct = "1\nFILL(1)\n";
const std::string ubsan = "mine.cpp:4:5: runtime error: ";
const std::string asan = "==7==ERROR: AddressSanitizer: ";
const std::string ubsan_report = ubsan + "division by zero\n";
const ResourceUsage over_time{5s, 1000};
const ResourceUsage over_memory{1ms, 600'000};

Solution make_source_solution(const std::string& name) { return {{name}, find_language(name)}; }

Terms get_terms(const RunResult& run, const Puzzle& puzzle = smallest,
                const Solution& solution = {{"./mine"}}) {
  return find_terms(get_hint(grade_fake_run(run, puzzle), solution, {}));
}

Terms get_terms_of_builds(const RunResult& judge, const RunResult& diagnostic,
                          const Puzzle& puzzle = smallest) {
  return find_terms(
      get_hint(grade_fake_runs(judge, diagnostic, puzzle), make_source_solution("mine.c"), {}));
}

RunResult leave_input_unread(RunResult run) {
  run.is_input_unread = true;
  return run;
}

RunResult set_usage(RunResult run, ResourceUsage usage) {
  run.usage = usage;
  return run;
}

TEST(Hint, UnreadInputTakesPrecedence) {
  for (const Puzzle& puzzle : {unsolvable, large}) {
    for (const RunResult& run :
         {make_run("0 0"), make_run("", "", 1), make_run(repeat_text("0\n", 600000))})
      EXPECT_EQ(get_terms(leave_input_unread(run), puzzle), Terms{term::standard_streams});
  }
}

TEST(Hint, NamesFreopenOnlyIfCalledAndSeen) {
  const auto get_freopen_terms = [](const TestResult& failure, bool calls_freopen) {
    return find_terms(
        get_hint(failure, make_source_solution("mine.c"), {.calls_freopen = calls_freopen}));
  };
  const Terms both{term::standard_streams, term::freopen};
  EXPECT_EQ(get_freopen_terms(grade_fake_run(leave_input_unread(make_run(""))), true), both);
  TestResult silent = grade_fake_run(make_run(""));
  EXPECT_EQ(get_freopen_terms(silent, true), Terms{});
  silent.judge.has_created_file = true;
  EXPECT_EQ(get_freopen_terms(silent, true), both);
  EXPECT_EQ(get_freopen_terms(silent, false), Terms{});
}

TEST(Hint, FailureBeforeFirstReadGetsNoStdinHint) {
  const auto get_unread_terms = [](const RunResult& run) {
    return get_terms(leave_input_unread(run), unsolvable);
  };
  EXPECT_EQ(get_unread_terms(make_crashed_run("")), Terms{term::source_file});
  EXPECT_EQ(get_unread_terms(make_run("", "SyntaxError", 1)), Terms{});
  EXPECT_EQ(get_unread_terms(make_killed_run("", over_time)), Terms{term::time_limit});
  EXPECT_EQ(get_unread_terms(make_killed_run("", over_memory)), Terms{term::memory_limit});
}

TEST(Hint, KilledRunWithoutEvidenceGetsBothCausesAndOption) {
  for (const Puzzle& puzzle : {unsolvable, smallest, large}) {
    EXPECT_EQ(get_terms(make_killed_run("", over_time), puzzle),
              (Terms{term::search, term::eof, term::time_limit}));
    EXPECT_EQ(get_terms(make_killed_run("", over_memory), puzzle),
              (Terms{term::search, term::array, term::memory_limit}));
    EXPECT_EQ(get_terms(make_run(repeat_text("0 0\n", 300000)), puzzle), Terms{term::search});
  }
  EXPECT_EQ(get_terms(set_usage(make_run("", ubsan_report), over_memory), unsolvable),
            Terms{term::memory_limit});
}

TEST(Hint, DiagnosticRunShowsCauseOfKilledRun) {
  const RunResult slow = make_killed_run("", over_time);
  const RunResult large_run = make_killed_run("", over_memory);
  EXPECT_EQ(get_terms_of_builds(large_run, make_run(correct)),
            (Terms{term::array, term::memory_limit}));
  EXPECT_EQ(get_terms_of_builds(large_run, make_run("impossible")), Terms{term::memory_limit});
  EXPECT_EQ(get_terms_of_builds(large_run, make_killed_run(correct + correct, over_time)),
            Terms{term::eof});
  EXPECT_EQ(get_terms_of_builds(slow, make_run(correct)), Terms{term::time_limit});
  EXPECT_EQ(get_terms_of_builds(slow, make_run("", asan + "stack-overflow on x", 1)),
            (Terms{term::search, term::time_limit}));
  EXPECT_EQ(get_terms_of_builds(slow, make_run("", ubsan_report, 1)), Terms{term::time_limit});
}

TEST(Hint, BlockedRunGetsOnlyOption) {
  for (const std::string& output : {std::string(), correct}) {
    RunResult run = make_killed_run(output, {2ms, 1000});
    run.wall_time = 11s;
    EXPECT_EQ(get_terms(run), Terms{term::time_limit});
  }
}

TEST(Hint, CorrectAnswerRulesOutInfiniteSearch) {
  const RunResult slow = set_usage(make_run(correct), over_time);
  EXPECT_EQ(get_terms(slow), Terms{term::time_limit});
  EXPECT_EQ(get_terms_of_builds(slow, make_killed_run("", over_time)), Terms{term::time_limit});
  for (const RunResult& run :
       {set_usage(make_run(correct), over_memory), make_killed_run(correct, over_memory)}) {
    EXPECT_EQ(get_terms(run), (Terms{term::array, term::memory_limit}));
    EXPECT_EQ(get_terms(run, smallest, {{"java", "Main.java"}}), Terms{term::memory_limit});
  }
  EXPECT_EQ(get_terms(make_run("impossible", "IndexError", 1), unsolvable,
                      make_source_solution("mine.py")),
            Terms{});
}

TEST(Hint, BareCrashIsNotBlamedOnSearch) {
  EXPECT_EQ(get_terms(make_crashed_run(""), unsolvable), Terms{term::source_file});
  EXPECT_EQ(get_terms(make_crashed_run("impossible"), unsolvable), Terms{term::source_file});
}

TEST(Hint, OverflowOnUnsolvablePuzzleGetsSearchHint) {
  const std::string reports[] = {
      ubsan + "index 1000 out of bounds for type 'Node [1000]'",
      ubsan + "store to address 0x1 with insufficient space for an object of type 'int'",
      asan + "global-buffer-overflow on address 0x1",
      asan + "stack-overflow on address 0x1",
      "Assertion '__n < this->size()' failed.\n" + asan + "ABRT on unknown address 0x1",
      "Assertion '!this->empty()' failed.\n" + asan + "ABRT on unknown address 0x1",
      "terminate called after throwing an instance of 'std::bad_alloc'\n" + asan + "ABRT on x",
      "Traceback\n  File \"mine.py\"\nRecursionError: maximum recursion depth exceeded",
      "IndexError: list assignment index out of range",
      "Exception in thread \"main\" java.lang.StackOverflowError\n\tat Main.go(Main.java:4)"};
  for (const std::string& report : reports) {
    EXPECT_EQ(get_terms(make_run("", report, 1), unsolvable), Terms{term::search}) << report;
    EXPECT_EQ(get_terms_of_builds(make_crashed_run(""), make_run("", report, 1), unsolvable),
              Terms{term::search});
  }
}

TEST(Hint, OtherErrorsGetNoSearchHint) {
  const std::string reports[] = {
      ubsan + "execution reached the end of a value-returning function without returning a value",
      ubsan + "signed integer overflow: 2147483647 + 1 cannot be represented in type 'int'",
      ubsan + "index -1 out of bounds for type 'Node [1000]'",
      asan + "SEGV on unknown address 0x0",
      "the queue is empty\n" + asan + "heap-use-after-free on address 0x1",
      "Assertion `found' failed.\n" + asan + "ABRT on unknown address 0x1",
      "Traceback\n    while not q.empty():\nNameError: name 'q' is not defined",
      "ValueError: empty separator",
      "NameError: name 'memory' is not defined",
      "KeyError: 'IndexError'",
      "java.lang.ArrayIndexOutOfBoundsException: Index -1 out of bounds for length 9",
      "java.lang.NullPointerException\n\tat Main.recursion(Main.java:4)"};
  for (const std::string& report : reports) {
    EXPECT_EQ(get_terms(make_run("", report, 1), unsolvable), Terms{}) << report;
  }
}

TEST(Hint, AnswerWithoutExitGetsEofHintAtEveryLimit) {
  for (RunResult run :
       {make_run(repeat_text(correct, 200000)), set_usage(make_run(correct), over_time),
        set_usage(make_run("impossible impossible"), over_time),
        set_usage(make_run(correct + correct), over_memory)}) {
    EXPECT_FALSE(get_terms(run).contains(term::eof));
    run.was_killed = true;
    EXPECT_EQ(get_terms(run), Terms{term::eof});
  }
  EXPECT_EQ(get_terms(make_run(repeat_text("FILL(1)\n", 200000))), Terms{term::search});
}

TEST(Hint, OnlyPrebuiltBinaryGetsSourceHint) {
  for (const Solution& solution : {Solution{{"python3", "mine.py"}},
                                   {{"./mine.py"}},
                                   {{"/bin/java", "Main"}},
                                   {{"node", "mine.js"}},
                                   make_source_solution("mine.cpp")}) {
    EXPECT_EQ(get_terms(make_crashed_run(""), large, solution), Terms{});
    EXPECT_EQ(get_terms(make_run("impossible"), large, solution), (Terms{term::size, term::array}));
  }
  EXPECT_EQ(get_terms(make_crashed_run(""), large), Terms{term::source_file});
  EXPECT_EQ(get_terms(make_crashed_run(""), large, {{"java/mine", "fast"}}),
            Terms{term::source_file});
}

TEST(Hint, SanitizerReportNeedsNoHint) {
  EXPECT_EQ(get_terms(make_run("", ubsan_report, 1), large), Terms{});
  auto aborted = make_crashed_run("");
  aborted.stderr_buffer.append(ubsan_report);
  EXPECT_EQ(get_terms(aborted, large), Terms{});
}

TEST(Hint, NonzeroExitCodeNamesMainOnlyForCAndCpp) {
  const Terms terms{term::exit_code, term::int_main, term::return_0};
  EXPECT_EQ(get_terms(make_run(correct, "", 1)), terms);
  EXPECT_EQ(get_terms(make_run(correct, "debug", 1), smallest, make_source_solution("mine.c")),
            terms);
  EXPECT_EQ(get_terms(make_run(correct, "", 1), smallest, make_source_solution("mine.py")),
            Terms{term::exit_code});
  EXPECT_EQ(get_terms(make_run(correct, ubsan_report, 1)), Terms{});
  EXPECT_EQ(get_terms(make_run(correct, "Assertion failed: found", 3)), Terms{});
}

TEST(Hint, OnlyLargePuzzleGetsSizeHint) {
  EXPECT_EQ(get_terms(make_run("impossible"), large),
            (Terms{term::size, term::array, term::source_file}));
  EXPECT_EQ(get_terms(make_run("impossible", ubsan_report), large),
            (Terms{term::size, term::array}));
  EXPECT_EQ(get_terms(make_run("impossible"), {3, 5, 4}), Terms{});
  TestResult failure = grade_fake_run(make_run("impossible"), large);
  failure.test_case.number = 121;
  EXPECT_TRUE(get_hint(failure, {{"./mine"}}, {}).contains(" 120 tests "));
}

TEST(Hint, NamesSecondAnswer) {
  const Terms terms{term::second_answer};
  EXPECT_EQ(get_terms(make_run("impossible\nimpossible\n"), unsolvable), terms);
  EXPECT_EQ(get_terms(make_run("impossible\n0\n"), unsolvable), terms);
  EXPECT_EQ(get_terms(make_run(correct + "impossible\n")), terms);
  EXPECT_EQ(get_terms(make_run("impossible\n" + correct)), terms);
}

TEST(Hint, NamesTextAroundAnswer) {
  for (const std::string& output :
       {"Enter A B C: " + correct, "\u8BF7\u8F93\u5165\uFF1A" + correct, "Case 1:\n" + correct,
        repeat_text("0 0\n", 90000) + correct, correct + "done", correct + "0 0\n"}) {
    EXPECT_EQ(get_terms(make_run(output)), Terms{term::extra_output});
  }
  for (const char* output : {"11\nFILL(1)", "-1\nFILL(1)", "0.1\nFILL(1)", "1.0\nFILL(1)", ""}) {
    EXPECT_EQ(get_terms(make_run(output)), Terms{}) << output;
  }
}

}  // namespace
}  // namespace pots
