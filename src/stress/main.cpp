// pots-stress: judges a solution as POJ would, and explains the first test case that it fails.
#include <cstdio>
#include <exception>
#include <filesystem>
#include <stdexcept>
#include <string>
#include <vector>

#include "process/output.hpp"
#include "stress/grading/test_runner.hpp"
#include "stress/options.hpp"
#include "stress/report/report.hpp"
#include "stress/report/spawn_error.hpp"
#include "text/terminal.hpp"

using namespace pots;

namespace {

enum ExitCode { success, solution_failed, no_verdict };

std::string format_help() {
  const Limits limits;
  return R"(Usage: pots-stress [OPTION...] FILE
       pots-stress [OPTION...] COMMAND [ARGUMENT...]

Judges a solution of POJ 3414 on about 160 test cases, smallest first, and
explains the first that it fails. FILE is a C, C++, Java or Python source file.
For any other language, give the command that runs the solution.

  --time-limit MS    CPU time for each run, instead of )" +
         format_duration(limits.cpu_time) + R"(
  --memory-limit KB  peak resident memory, instead of )" +
         format_memory(limits.memory) + R"(
  -h, --help         show this help
  --version          show the version

Exit codes: 0 Accepted, 1 any other verdict, 2 no verdict.

Examples: pots-stress mine.cpp
          pots-stress --time-limit 3000 node mine.js
)";
}

// A progress line on stderr, shown only at a terminal.
class ProgressLine {
 public:
  ~ProgressLine() { show_text(""); }

  // Spaces overwrite the previous text on any console, which an escape sequence would not.
  void show_text(const std::string& text) const {
    if (is_visible_) std::fprintf(stderr, "\r%-40s\r", text.c_str());
  }

 private:
  bool is_visible_ = is_terminal(stderr);
};

struct Response {
  std::string stdout_text;
  ExitCode exit_code;
};

// The stages after classification: build, run and grade, report.
Response judge_solution(const Solution& solution, const Options& options) {
  const InterruptGuard guard;
  const ProgressLine progress;
  set_sanitizer_options();
  if (solution.language != nullptr) progress.show_text("Compiling");
  const BuildResult build = build_solution(solution, options.limits.memory);

  const std::vector<TestCase> test_cases = generate_test_cases();
  const auto judge_test_case = [&](const TestCase& test_case) {
    progress.show_text("Test " + std::to_string(test_case.number) + " of " +
                       std::to_string(test_cases.size()) + ": " + format_puzzle(test_case.puzzle));
    return run_test_case(test_case, solution, build, options.limits);
  };
  const SubmissionResult submission = build.judge_command.empty()
                                          ? SubmissionResult{Verdict::compile_error}
                                          : run_test_cases(test_cases, judge_test_case);

  return {format_report(submission, {options, solution, build}),
          submission.verdict == Verdict::accepted ? success : solution_failed};
}

Response run_program(const Options& options) {
  if (options.shows_help) return {format_help(), success};
  if (options.shows_version) return {"pots-stress " POTS_VERSION "\n", success};
  const Solution solution = classify_solution(options.operands);
  try {
    return judge_solution(solution, options);
  } catch (const SpawnError& error) {
    throw std::runtime_error(describe_spawn_error(error, solution, options));
  } catch (const std::filesystem::filesystem_error& error) {
    const std::string path = host_platform.quote_argument(encode_path(error.path1()));
    throw std::system_error(error.code(), "cannot use the temporary path " + path);
  }
}

}  // namespace

int main(int argc, char** argv) {
  try {
    const Response response = run_program(parse_options({argv, argv + argc}));
    return write_output(response.stdout_text) ? response.exit_code : no_verdict;
  } catch (const InterruptException&) {
    return no_verdict;  // catching it unwinds the stack, and InterruptGuard raises the signal
  } catch (const std::exception& error) {
    std::fprintf(stderr, "pots-stress: %s\n", error.what());
  }
  return no_verdict;
}
