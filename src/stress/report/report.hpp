// Formats a SubmissionResult. The first line is the verdict, for scripts to read.
#pragma once

#include <string>
#include <utility>

#include "answer/solver.hpp"
#include "stress/report/hint.hpp"
#include "stress/report/layout.hpp"
#include "stress/report/reproduce.hpp"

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
inline std::string describe_verdict(const GradedRun& failed, Kilobytes heap_limit) {
  const RunResult& run = failed.run;
  const Limits& limits = failed.limits;
  const std::string action = run.was_killed ? "Killed at" : "Used";
  switch (failed.exceeded_limit) {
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
  if (failed.has_exhausted_heap) return "Exhausted its heap of " + format_memory(heap_limit) + ".";
  if (!run.crash_cause.empty()) return "Terminated by " + run.crash_cause + ".";
  if (run.exit_code != 0) return "Exit code " + std::to_string(run.exit_code) + ".";
  if (run.is_input_unread) return "";
  const CheckerResult& checked = failed.checker_result;
  const bool mentions_trailing_text =
      checked.verdict == Verdict::wrong_answer && failed.has_trailing_text;
  return "At " + format_location(checked) + ": " + checked.reason +
         (mentions_trailing_text ? "; more text follows it" : "");
}

// Whether stdout is certainly meant as an answer to this test case.
inline bool is_traceable(const GradedRun& failed) {
  return failed.verdict == Verdict::wrong_answer &&
         failed.checker_result.verdict == Verdict::wrong_answer && !failed.has_trailing_text &&
         !failed.run.is_input_unread;
}

// The expected answer and the actual one, as traces if stdout has an answer.
inline std::string format_answers(const TestCase& test_case, const GradedRun& failed) {
  std::string text = "Expected: " + format_step_count(test_case.expected_step_count) + "\n";
  if (is_traceable(failed)) {
    const Answer& actual = failed.parsed.answer;
    SearchTree tree{};
    text += format_trace(test_case.puzzle, solve_puzzle(test_case.puzzle, tree));
    text += "Actual: " + format_step_count(actual.step_count) + "\n";
    text += format_trace(test_case.puzzle, actual);
    const bool is_whole = std::cmp_less_equal(actual.step_count, max_trace_steps);
    if (is_whole && !failed.parsed.has_extra_operation) return text;
  }
  const OutputBuffer& output = failed.run.stdout_buffer;
  if (output.empty()) return text + "stdout: (empty)\n";
  const bool is_correct =
      failed.checker_result.verdict == Verdict::accepted && output.size() <= max_output_bytes;
  return text + (is_correct ? "stdout: (correct)\n" : "stdout:\n") +
         format_listing(split_lines(output.get_excerpt()));
}

// Splits a tool's messages into lines, with the user's own path in place of its copy's.
inline Lines split_messages(const std::string& text, const ReportContext& context) {
  return split_lines(replace_all(text, context.build.compiled_path, context.solution.operands[0]));
}

inline std::string format_failure(const TestResult& failure, const ReportContext& context) {
  const GradedRun& failed = failure.get_decisive_run();
  std::string text = format_paragraph(describe_verdict(failed, context.options.limits.memory));
  if (failed.run.is_input_unread) {
    text += failed.run.was_killed ? "The solution was killed before it read stdin.\n"
                                  : "The solution did not read stdin.\n";
  }
  if (const std::optional<BuildKind> kind = failure.find_only_failed_build()) {
    text += kind == BuildKind::judge
                ? "Only the judge build (-O2) fails this test; the diagnostic build passes it.\n"
                : "Only the diagnostic build fails this test; the judge build (-O2) passes it.\n";
  }
  const std::optional<SanitizerReport>& report = failure.get_last_run().sanitizer_report;
  if (report) {
    text += format_paragraph("Sanitizer: " + report->message);
    const std::string& location = report->user_location;
    text +=
        "Location: " +
        (location.empty() ? "unknown; the report has no line of your code, as happens without -g"
                          : wrap_line(location, std::string::npos)[0]) +
        "\n";
  }
  text += format_answers(failure.test_case, failed);

  const Lines stderr_lines = split_messages(
      report ? report->preceding_stderr : failed.run.stderr_buffer.get_excerpt(), context);
  if (!stderr_lines.empty()) text += "stderr:\n" + format_listing(stderr_lines);
  // Each warning's own line is kept, without the source excerpts, the notes and the context lines.
  Lines warnings = split_messages(context.build.compiler_messages, context);
  std::erase_if(warnings, [](const std::string& line) {
    return line.empty() || line.starts_with(' ') || line.ends_with(':') || line.ends_with(',') ||
           line.contains(": note: ");
  });
  if (!warnings.empty()) text += "Compiler warnings:\n" + format_listing(warnings);
  const std::string hint = get_hint(failure, context.solution, context.build);
  return hint.empty() ? text : text + format_paragraph("Hint: " + hint);
}

// The errors have a listing of their own, so that no warning or note displaces one.
inline std::string format_compile_error(const ReportContext& context) {
  Lines errors;
  Lines others;
  for (const std::string& line : split_messages(context.build.compiler_messages, context))
    (is_error_line(line) ? errors : others).push_back(line);
  const std::string name(context.solution.language->copy_name);
  return (name.empty() ? "" : "The file was compiled as " + name + ", as on POJ.\n") +
         format_listing(errors) + format_listing(others);
}

// The arguments have their own row, so that a list of solutions does not look as if each was run.
inline std::string format_acceptance(const ResourceUsage& usage, const ReportContext& context) {
  const auto& [options, solution, build, platform] = context;
  std::string text = "That is no proof: a judge may have other tests.\n";
  text += "Program: " + format_command({solution.operands[0]}, platform) + "\n";
  const Command arguments(solution.operands.begin() + 1, solution.operands.end());
  if (!arguments.empty())
    text += "Arguments: " + join_arguments(arguments, platform.quote_argument) + "\n";
  const std::string max_rss = usage.max_rss_bound > usage.max_rss
                                  ? "at most " + format_memory(usage.max_rss_bound)
                                  : format_memory(usage.max_rss);
  const Kilobytes jvm_memory = solution.language != nullptr ? solution.language->jvm_memory : 0;
  return text + format_paragraph("Maximum usage: " + format_duration(usage.cpu_time) + " of " +
                                 format_duration(options.limits.cpu_time) + ", and " + max_rss +
                                 " of " + format_memory(options.limits.memory) +
                                 (jvm_memory > 0 ? " for the heap plus " +
                                                       format_memory(jvm_memory) + " for the JVM."
                                                 : "."));
}

inline std::string describe_dialect(const BuildResult& build) {
  if (build.dialect.options.empty()) return "";
  std::string text = "Compiled with " + std::string(build.dialect.options) +
                     ", as the default dialect " +
                     (build.judge_command.empty() ? "gives more errors.\n" : "does not compile.\n");
  if (build.dialect.headers.empty()) return text;
  return text + "Headers were added, so #include those that you use: " +
         std::string(build.dialect.headers);
}

inline std::string format_report(const SubmissionResult& submission, const ReportContext& context) {
  std::string text = get_verdict_name(submission.verdict);
  if (submission.failure) {
    const TestCase& test_case = submission.failure->test_case;
    text += " on test " + std::to_string(test_case.number) + " of " +
            std::to_string(submission.test_count) + ": " + format_puzzle(test_case.puzzle) + "\n";
    text += format_failure(*submission.failure, context);
  } else if (submission.verdict == Verdict::compile_error) {
    text += "\n" + format_compile_error(context);
  } else {
    text += " on all " + format_count(submission.test_count, "test") + "\n";
    text += format_acceptance(submission.max_usage, context);
  }
  text += format_paragraph(describe_dialect(context.build)) + format_paragraph(context.build.note);
  if (submission.verdict == Verdict::accepted) return text;
  return text + "Reproduce with:\n  " + format_reproduce_command(submission.failure, context) +
         "\n";
}

}  // namespace pots
