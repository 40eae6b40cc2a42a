// The reports of pots-stress. hint_test.cpp covers their hints.
#include "stress/report/report.hpp"

#include <gtest/gtest.h>

#include "support/fake_runs.hpp"
#include "support/support.hpp"

namespace pots {
namespace {

using namespace std::chrono_literals;
using support::grade_fake_run;
using support::make_context;
using support::make_crashed_run;
using support::make_run;
using support::repeat_text;

const std::string correct_output = "1\nFILL(1)\n";
const std::string expected_row = "Expected: 1 step\n";
const std::string correct_rows = expected_row + "stdout: (correct)\n  | 1\n  | FILL(1)\n";

std::string format_fake_report(const RunResult& run, const Command& command = {"./mine"},
                               const Puzzle& puzzle = {1, 1, 1}) {
  const TestResult result = grade_fake_run(run, puzzle);
  const Verdict verdict = result.judge.verdict;
  return format_report(
      {verdict, 1, run.usage, verdict == Verdict::accepted ? std::nullopt : std::optional(result)},
      make_context(command));
}

// Checks the first line and the last two of a failure's report. Returns the rows between them.
std::string get_body(const std::string& verdict, const RunResult& run,
                     const Puzzle& puzzle = {1, 1, 1}) {
  const std::string text = format_fake_report(run, {"./mine"}, puzzle);
  const std::string head = verdict + " on test 1 of 1: " + format_puzzle(puzzle) + "\n";
  const bool is_killed_for_memory = run.was_killed && run.usage.max_rss > Limits().memory;
  const std::string tail =
      "Reproduce with:\n  " +
      (is_killed_for_memory ? "pots-stress" : "echo " + format_puzzle(puzzle) + " |") + " ./mine\n";
  std::string body = text.substr(head.size(), text.size() - head.size() - tail.size());
  EXPECT_EQ(head + body + tail, text);
  EXPECT_TRUE(support::fits_terminal_width(text));
  return body;
}

// Checks that the body ends in the hint, and returns the rest.
std::string get_details(const std::string& verdict, const RunResult& run,
                        const Puzzle& puzzle = {1, 1, 1}) {
  const std::string hint = get_hint(grade_fake_run(run, puzzle), {{"./mine"}}, {});
  const std::string rows = hint.empty() ? "" : format_paragraph("Hint: " + hint);
  const std::string body = get_body(verdict, run, puzzle);
  std::string details = body.substr(0, body.size() - rows.size());
  EXPECT_EQ(details + rows, body);
  return details;
}

// The rows that give the checker's reason.
std::string format_reason(const std::string& location, const RunResult& run,
                          const std::string& suffix = "") {
  const std::string reason = grade_fake_run(run).judge.checker_result.reason;
  return format_paragraph("At " + location + ": " + reason + suffix);
}

TEST(Report, TracesExpectedAndActualAnswers) {
  const auto run = make_run("2 FILL(2) POUR(2,1)");
  EXPECT_EQ(get_body("Wrong Answer", run), format_reason("line 1", run) + R"(Expected: 1 step
                pot 1    pot 2
   start        0 [ ]    0 [ ]
1  FILL(1)      1 [#]    0 [ ]  <- 1
Actual: 2 steps
                pot 1    pot 2
   start        0 [ ]    0 [ ]
1  FILL(2)      0 [ ]    1 [#]  <- 1
2  POUR(2,1)    1 [#]    0 [ ]  <- 1
)");
}

TEST(Report, ListsStdoutOnlyIfTraceOmitsPartOfIt) {
  const auto lists_stdout = [](const std::string& output) {
    const std::string body = get_body("Wrong Answer", make_run(output));
    EXPECT_TRUE(body.contains("\nActual: ")) << body;
    return body.contains("\nstdout:");
  };
  EXPECT_FALSE(lists_stdout("impossible\n"));
  EXPECT_FALSE(lists_stdout("10\n" + repeat_text("DROP(1)\n", 10)));
  EXPECT_TRUE(lists_stdout("11\n" + repeat_text("DROP(1)\n", 11)));
  EXPECT_TRUE(lists_stdout("1\nDROP(1)\nFILL(1)\n"));
  EXPECT_TRUE(lists_stdout("99999999\n"));
}

TEST(Report, DescribesImpossible) {
  const std::string body = get_body("Wrong Answer", make_run("0\n"), {2, 2, 1});
  EXPECT_TRUE(body.contains("\nExpected: impossible\n" + describe_impossible({2, 2, 1}) + "Actual"))
      << body;
}

TEST(Report, ElidesLongTrace) {
  const std::string body =
      get_body("Wrong Answer", make_run("50\n" + repeat_text("DROP(1)\n", 50)));
  EXPECT_TRUE(
      body.contains(" 4  DROP(1)      0 [ ]    0 [ ]\n"
                    "   ... 41 more steps\n"
                    "46  DROP(1)      0 [ ]    0 [ ]\n"))
      << body;
}

TEST(Report, KeepsGoalOfLongTrace) {
  const auto run = make_run("50\n" + repeat_text("DROP(1)\n", 50));
  const std::string details = get_details("Wrong Answer", run, {100, 99, 50});
  EXPECT_TRUE(details.contains("<- 50\n")) << details;
}

TEST(Report, DoesNotTraceDebugOutput) {
  EXPECT_EQ(get_details("Wrong Answer", make_run("0 0\n" + correct_output)),
            "At line 1: other text precedes a correct answer\n" + expected_row +
                "stdout:\n  | 0 0\n  | 1\n  | FILL(1)\n");
  EXPECT_EQ(get_details("Wrong Answer", make_run("0 0\n")),
            format_reason("line 1", make_run("0 0"), "; more text follows it") + expected_row +
                "stdout:\n  | 0 0\n");
}

TEST(Report, EscapesPromptOnlyInReason) {
  const std::string details = get_details("Wrong Answer", make_run("\u8BF7\n" + correct_output));
  EXPECT_EQ(details.substr(details.find('"')),
            "\"\\xE8\\xAF\\xB7\"\n" + expected_row + "stdout:\n  | \u8BF7\n  | 1\n  | FILL(1)\n");
}

TEST(Report, OmitsReasonAndTraceIfStdinIsUnread) {
  auto run = make_run("2 FILL(2) POUR(2,1)");
  run.is_input_unread = true;
  const std::string details =
      "The solution did not read stdin.\n" + expected_row + "stdout:\n  | 2 FILL(2) POUR(2,1)\n";
  EXPECT_EQ(get_details("Wrong Answer", run), details);
  run.exit_code = 1;
  EXPECT_EQ(get_details("Runtime Error", run), "Exit code 1.\n" + details);
}

TEST(Report, SaysThatRunWasKilledBeforeReading) {
  auto run = make_run("");
  run.is_input_unread = true;
  run.was_killed = true;
  run.usage.max_rss = 70000;
  EXPECT_TRUE(get_details("Memory Limit Exceeded", run)
                  .contains("\nThe solution was killed before it read stdin.\n"));
}

TEST(Report, DoesNotTraceMalformedOutput) {
  const auto run = make_run("1\nFill(1)\n", "note\n");
  EXPECT_EQ(get_body("Wrong Answer", run), format_reason("line 2, step 1", run) + expected_row +
                                               "stdout:\n  | 1\n  | Fill(1)\nstderr:\n  | note\n");
}

TEST(Report, MarksEmptyStdout) {
  EXPECT_EQ(get_body("Wrong Answer", make_run("")),
            format_reason("line 1", make_run("")) + expected_row + "stdout: (empty)\n");
}

TEST(Report, MarksCorrectStdoutAfterRuntimeError) {
  EXPECT_EQ(get_details("Runtime Error", make_crashed_run(correct_output)),
            "Terminated by signal SIGSEGV.\n" + correct_rows);
  EXPECT_EQ(get_details("Runtime Error", make_run(correct_output, "", 139)),
            "Exit code 139.\n" + correct_rows);
  EXPECT_TRUE(get_body("Runtime Error", make_crashed_run("1\n")).contains("stdout:\n  | 1\n"));
}

TEST(Report, DoesNotMarkOversizedStdoutAsCorrect) {
  const auto run = make_run(correct_output + std::string(max_output_bytes, '\n'));
  EXPECT_TRUE(get_body("Output Limit Exceeded", run)
                  .starts_with("Wrote over 1 MB to stdout.\n" + expected_row + "stdout:\n"));
}

TEST(Report, KeepsBothEndsOfTraceback) {
  const std::string traceback =
      "Traceback\n" + repeat_text("  File \"mine.py\"\n", 9000) + "KeyError\n";
  const std::string body =
      get_body("Runtime Error", make_run(repeat_text("x", 50000), traceback, 1));
  EXPECT_TRUE(body.contains("stderr:\n  | Traceback\n")) << body;
  EXPECT_TRUE(body.contains("\n  ... omitted ...\n  |   File")) << body;
  EXPECT_TRUE(body.ends_with("  | KeyError\n")) << body;
}

TEST(Report, ReducesSanitizerReportToMessageAndLocation) {
  const std::string header = "==7==ERROR: AddressSanitizer: heap-buffer-overflow on address 0x1\n";
  const std::string message = "Sanitizer: heap-buffer-overflow\n";
  auto run = make_crashed_run("");
  run.stderr_buffer.append(header + repeat_text("legend\n", 35));
  EXPECT_EQ(get_body("Runtime Error", run),
            "Terminated by signal SIGSEGV.\n" + message +
                "Location: unknown; the report has no line of your code, as happens without -g\n" +
                expected_row + "stdout: (empty)\n");

  const std::string frame = "    #0 0x1 in main /dev/null:9\n";  // any existing file
  const std::string stderr_text =
      repeat_text("debug\n", 90000) + header + frame + repeat_text("legend\n", 5000);
  const std::string body = get_body("Runtime Error", make_run("", stderr_text, 1));
  EXPECT_TRUE(body.contains(message + "Location: /dev/null:9\n")) << body;
  EXPECT_TRUE(body.contains("stderr:\n  | debug\n")) << body;
  EXPECT_FALSE(body.contains("legend")) << body;
}

TEST(Report, EscapesLocationOnOneLine) {
  const support::Shell shell;
  const std::string path = shell.get_path(repeat_text("\u6C34", 30));
  shell.write_file(path + "\x1B[2J.cpp", "");
  const std::string text =
      format_fake_report(make_run("", path + "\x1B[2J.cpp:9:5: runtime error: x\n", 1));
  EXPECT_TRUE(text.contains("\nLocation: " + path + "\\x1B[2J.cpp:9\n")) << text;
}

TEST(Report, CapsEachSectionOnItsOwn) {
  ReportContext context = make_context({"mine.cpp"});
  context.build.compiler_messages = repeat_text("mine.cpp:1:1: warning: unused\n", 50);
  const auto run = make_run("50\n" + repeat_text("DROP(1)\n", 50), repeat_text("debug\n", 50));
  const std::string text =
      format_report({Verdict::wrong_answer, 1, {}, grade_fake_run(run, {100, 99, 50})}, context);
  EXPECT_TRUE(support::fits_terminal_width(text));
  EXPECT_TRUE(support::matches_regex(
      text,
      "\nExpected: .*\n(.*\n){12}Actual: .*\n(.*\n){12}stdout:\n(.*\n){12}stderr:\n(.*\n){12}"
      "Compiler warnings:\n(.*\n){12}Hint: "))
      << text;
}

TEST(Report, GivesUsageAndLimit) {
  auto run = make_run(correct_output);
  run.usage = {3ms, 200000};
  EXPECT_EQ(get_details("Memory Limit Exceeded", run),
            "Used 200000 KB of memory, over the limit of 65536 KB.\n" + correct_rows);
  run.wall_time = 10010ms;
  EXPECT_EQ(get_details("Time Limit Exceeded", run),
            "Still running after 10000 ms of wall time and 3 ms of CPU time.\n" + correct_rows);
  run.usage.cpu_time = 1000001us;
  const std::string figures = "1001 ms of CPU time, over the limit of 1000 ms.\n" + correct_rows;
  EXPECT_EQ(get_details("Time Limit Exceeded", run), "Used " + figures);
  run.was_killed = true;
  EXPECT_EQ(get_details("Time Limit Exceeded", run), "Killed at " + figures);
}

TEST(Report, AcceptedGivesProgramArgumentsAndUsage) {
  auto run = make_run(correct_output);
  run.usage = {12ms, 9000};
  const std::string head =
      "Accepted on all 1 test\nThat is no proof: a judge may have other tests.\nProgram: "
      "class/ann\n";
  const std::string tail = "Maximum usage: 12 ms of 1000 ms, and 9000 KB of 65536 KB.\n";
  EXPECT_EQ(format_fake_report(run, {"class/ann"}), head + tail);
  EXPECT_EQ(format_fake_report(run, {"class/ann", "class/bob", "class/li na"}),
            head + "Arguments: class/bob 'class/li na'\n" + tail);
}

TEST(Report, GivesUnmeasuredPeakAsUpperBound) {
  auto run = make_run(correct_output);
  run.usage = {12ms, 900, 1700};
  EXPECT_TRUE(format_fake_report(run).contains("and at most 1700 KB of "));
  run.usage.max_rss = 9000;
  EXPECT_TRUE(format_fake_report(run).contains("and 9000 KB of "));
}

}  // namespace
}  // namespace pots
