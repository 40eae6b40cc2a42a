// pots-stress: judges a solution as POJ would, and explains the first test case that it fails.
#include <cstdio>
#include <exception>
#include <stdexcept>
#include <string>

#include "process/output.hpp"
#include "stress/judge.hpp"
#include "stress/options.hpp"
#include "stress/report.hpp"
#include "stress/spawn_error.hpp"

using namespace pots;

namespace {

enum ExitCode { success, solution_failed, no_verdict };

std::string format_help() {
  const Limits limits;
  return R"(Usage: pots-stress [OPTION...] FILE
       pots-stress [OPTION...] COMMAND [ARGUMENT...]

Judges a solution of POJ 3414 on about 500 test cases, smallest first, and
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

// For a command that the OS could not execute. Throws unless it is one source file.
const Language* get_source_language(const Solution& solution, std::error_code reason) {
  const Command& command = solution.command;
  const FileType type = get_file_type(command[0]);
  const Language* const language = type == FileType::regular ? find_language(command[0]) : nullptr;
  if (language != nullptr && command.size() == 1) return language;

  const bool is_file_list =
      type == FileType::not_found
          ? command[0].contains('*')  // cmd does not expand it
          : command.size() > 1 && get_file_type(command[1]) != FileType::not_found;
  if (language != nullptr || is_file_list)
    throw UsageError("give one file, and put any options before it");
  const std::string self = format_command({solution.invocation[0]}, host_platform);
  throw std::runtime_error("cannot spawn " + host_platform.quote_argument(command[0]) + ": " +
                           describe_spawn_error(command[0], reason, self, host_platform));
}

// A file that the OS can execute is never compiled, whatever its extension.
SubmissionResult judge_solution(Solution& solution, const Limits& limits) {
  const InterruptGuard guard;
  const ProgressLine progress;
  set_sanitizer_options();
  try {
    return judge_command(solution.command, {}, limits, progress);
  } catch (const SpawnError& error) {
    solution.language = get_source_language(solution, error.code());
  }
  return judge_source(solution, limits, progress);
}

ExitCode print_result(const std::string& text, ExitCode exit_code) {
  return write_output(text) ? exit_code : no_verdict;
}

ExitCode run_program(const Command& invocation) {
  const Options options = parse_options({invocation.begin() + 1, invocation.end()});
  if (options.shows_help) return print_result(format_help(), success);
  if (options.shows_version) return print_result("pots-stress " POTS_VERSION "\n", success);
  Solution solution{options.command, invocation};
  const SubmissionResult submission = judge_solution(solution, options.limits);
  return print_result(format_report(submission, solution, options.limits, host_platform),
                      submission.verdict == Verdict::accepted ? success : solution_failed);
}

}  // namespace

int main(int argc, char** argv) {
  try {
    return run_program({argv, argv + argc});
  } catch (const InterruptException&) {
    return no_verdict;  // catching it unwinds the stack, and InterruptGuard raises the signal
  } catch (const std::exception& error) {
    std::fprintf(stderr, "pots-stress: %s\n", error.what());
  }
  return no_verdict;
}
