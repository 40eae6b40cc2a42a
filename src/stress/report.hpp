// Formats a SubmissionResult in 24 rows. The first line is the verdict, for scripts to read.
#pragma once

#include <algorithm>
#include <cassert>
#include <string>

#include "answer/solver.hpp"
#include "answer/trace.hpp"
#include "stress/feedback.hpp"
#include "stress/layout.hpp"
#include "stress/reproduce.hpp"

namespace pots {

inline std::string format_duration(Duration time) {
  return std::to_string(std::chrono::ceil<std::chrono::milliseconds>(time).count()) + " ms";
}

inline std::string format_memory(Kilobytes memory) { return std::to_string(memory) + " KB"; }

inline const char* get_verdict_name(Verdict verdict) {
  constexpr const char* names[] = {"Accepted",
                                   "Wrong Answer",
                                   "Presentation Error",
                                   "Judge Error",
                                   "Time Limit Exceeded",
                                   "Memory Limit Exceeded",
                                   "Output Limit Exceeded",
                                   "Runtime Error",
                                   "Compile Error"};
  return names[static_cast<int>(verdict)];
}

// Returns "" for a wrong answer with stdin unread, as that output cannot answer this test case.
inline std::string describe_verdict(const TestResult& failure) {
  const RunResult& run = failure.run;
  const Limits& limits = failure.limits;
  const std::string action = run.was_killed ? "Killed at" : "Used";
  switch (find_exceeded_limit(run, limits)) {
    case ExceededLimit::cpu_time:
      return action + " " + format_duration(run.usage.cpu_time) +
             " of CPU time, over the limit of " + format_duration(limits.cpu_time) + ".";
    case ExceededLimit::wall_time:
      return "Still running after " + format_duration(limits.wall_time) + " of wall time and " +
             format_duration(run.usage.cpu_time) + " of CPU time.";
    case ExceededLimit::memory:
      return action + " " + format_memory(run.usage.max_rss) + " of memory, over the limit of " +
             format_memory(limits.memory) + ".";
    case ExceededLimit::output: return "Wrote over 1 MB to stdout.";
    case ExceededLimit::none: break;
  }
  if (!run.crash_cause.empty()) return "Terminated by " + run.crash_cause + ".";
  if (run.exit_code != 0) return "Exit code " + std::to_string(run.exit_code) + ".";
  if (run.is_input_unread) return "";
  const CheckerResult& checked = failure.checker_result;
  const bool mentions_trailing_text =
      checked.verdict == Verdict::wrong_answer && failure.has_trailing_text;
  return "At " + format_location(checked) + ": " + checked.reason +
         (mentions_trailing_text ? "; more text follows it" : "");
}

// A path that is too wide is truncated at its start, as its end has the file name and the line.
inline std::string format_location_row(const std::string& location) {
  const std::string label = "Location: ";
  const std::string truncated_label = label + "...";
  std::string suffix;
  for (const Character character : std::views::reverse(split_characters(location))) {
    const std::string longer = escape_character(character) + suffix;
    if (truncated_label.size() + longer.size() > terminal_width) return truncated_label + suffix;
    suffix = longer;
  }
  return label + suffix;
}

inline void add_sanitizer_report(const SanitizerReport& report, Layout& layout) {
  layout.add_paragraph("Sanitizer: " + report.message);
  if (report.user_location.empty()) {
    layout.add_paragraph(
        "Location: unknown; the report has no line of your code, as happens without -g");
  } else {
    layout.add_rows({format_location_row(report.user_location)});
  }
}

inline void add_stdout(const TestResult& failure, Layout& layout) {
  const OutputBuffer& output = failure.run.stdout_buffer;
  if (output.empty()) return layout.add_paragraph("stdout: (empty)");
  const bool is_correct =
      failure.checker_result.verdict == Verdict::accepted && output.size() <= max_output_bytes;
  layout.add_paragraph(is_correct ? "stdout: (correct)" : "stdout:");
  layout.add_listing(split_lines(output.get_excerpt()));
}

inline void add_stderr(const TestResult& failure, Layout& layout) {
  const std::optional<SanitizerReport>& report = failure.sanitizer_report;
  const Lines lines =
      split_lines(report ? report->preceding_stderr : failure.run.stderr_buffer.get_excerpt());
  if (lines.empty()) return;
  layout.add_paragraph("stderr:");
  layout.add_listing(lines);
}

inline void add_trace(const Puzzle& puzzle, const Answer& answer, Layout& layout) {
  std::string text;
  Sink sink(text);
  write_trace_body(puzzle, answer, sink);
  sink.flush();
  layout.add_trace(split_lines(text));
}

// Whether stdout is certainly meant as an answer to this test case.
inline bool is_traceable(const TestResult& failure) {
  return failure.verdict == Verdict::wrong_answer &&
         failure.checker_result.verdict == Verdict::wrong_answer && !failure.has_trailing_text &&
         !failure.run.is_input_unread;
}

// Keeps each warning's own line, without the source excerpts, the notes and the context lines.
inline void add_warnings(const std::string& compiler_output, Layout& layout) {
  Lines warnings = split_lines(compiler_output);
  std::erase_if(warnings, [](const std::string& line) {
    return line.empty() || line.starts_with(' ') || line.ends_with(':') || line.ends_with(',') ||
           line.contains(": note: ");
  });
  if (warnings.empty()) return;
  layout.add_paragraph("Compiler warnings:");
  layout.add_listing(warnings);
}

inline void add_failure(const TestResult& failure, const Solution& solution, Layout& layout) {
  const Puzzle& puzzle = failure.test_case.puzzle;
  layout.add_paragraph(describe_verdict(failure));
  if (failure.run.is_input_unread) {
    layout.add_paragraph(failure.run.was_killed ? "The solution was killed before it read stdin."
                                                : "The solution did not read stdin.");
  }
  if (failure.only_failed_build) {
    layout.add_paragraph(
        failure.only_failed_build == BuildKind::judge
            ? "Only the judge build (-O2) fails this test; the diagnostic build passes it."
            : "Only the diagnostic build fails this test; the judge build (-O2) passes it.");
  }
  if (failure.sanitizer_report) add_sanitizer_report(*failure.sanitizer_report, layout);

  layout.add_paragraph("Expected: " + format_step_count(failure.test_case.expected_step_count));
  if (is_traceable(failure)) {
    SearchTree tree{};
    add_trace(puzzle, solve_puzzle(puzzle, tree), layout);
    layout.add_paragraph("Actual: " + format_step_count(failure.answer.step_count));
    add_trace(puzzle, failure.answer, layout);
  }
  add_stdout(failure, layout);
  add_stderr(failure, layout);
  add_warnings(solution.compiler_output, layout);
  const std::string hint = get_feedback(failure, solution);
  if (!hint.empty()) layout.add_paragraph("Hint: " + hint);
}

inline void add_compile_error(const Solution& solution, Layout& layout) {
  const std::string_view name = solution.language->required_name;
  if (!name.empty())
    layout.add_paragraph("The file was compiled as " + std::string(name) + ", as on POJ.");
  layout.add_listing(split_lines(solution.compiler_output));
}

inline std::string format_max_rss(const ResourceUsage& usage) {
  if (usage.max_rss_bound > usage.max_rss) return "at most " + format_memory(usage.max_rss_bound);
  return format_memory(usage.max_rss);
}

// The arguments have their own row, so that a list of solutions does not look as if each was run.
inline void add_accepted(const ResourceUsage& max_usage, const Command& command,
                         const Limits& limits, const Platform& platform, Layout& layout) {
  layout.add_paragraph("That is no proof: a judge may have other tests.");
  layout.add_rows({"Program: " + format_command({command[0]}, platform)});
  const Command arguments(command.begin() + 1, command.end());
  if (!arguments.empty())
    layout.add_rows({"Arguments: " + join_arguments(arguments, platform.quote_argument)});
  layout.add_paragraph("Maximum usage: " + format_duration(max_usage.cpu_time) + " of " +
                       format_duration(limits.cpu_time) + ", and " + format_max_rss(max_usage) +
                       " of " + format_memory(limits.memory) + ".");
}

inline std::string format_report(const SubmissionResult& submission, const Solution& solution,
                                 const Limits& limits, const Platform& platform) {
  const std::string verdict = get_verdict_name(submission.verdict);
  Layout layout;
  if (submission.failure) {
    const TestCase& test_case = submission.failure->test_case;
    layout.add_paragraph(verdict + " on test " + std::to_string(test_case.number) + " of " +
                         std::to_string(submission.test_count) + ": " +
                         format_puzzle(test_case.puzzle));
    add_failure(*submission.failure, solution, layout);
  } else if (submission.verdict == Verdict::compile_error) {
    layout.add_paragraph(verdict);
    add_compile_error(solution, layout);
  } else {
    layout.add_paragraph(verdict + " on all " + format_count(submission.test_count, "test"));
    add_accepted(submission.max_usage, solution.command, limits, platform, layout);
  }
  if (solution.uses_fallback) layout.add_paragraph(std::string(solution.language->fallback_note));
  layout.add_paragraph(solution.build_note);
  if (submission.verdict != Verdict::accepted) {
    layout.add_rows(
        {"Reproduce with:", "  " + format_reproduce_command(submission, solution, platform)});
  }
  return layout.render_text();
}

}  // namespace pots
