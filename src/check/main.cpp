// pots-check: judges any solution's output, with testlib's first three arguments and its exit
// codes.
#include <algorithm>
#include <cstdio>
#include <exception>
#include <string>
#include <vector>

#include "check/check.hpp"
#include "text/arguments.hpp"

using namespace pots;

const char* const help_text = R"(Usage: pots-check [--trace] INPUT OUTPUT [ANSWER]

Judges a solution's OUTPUT for the puzzles in INPUT: any shortest answer is
correct. ANSWER, unless it is empty, must be correct too. One file may be - for
stdin. The verdict is one line on stderr.

  --trace     show both pots after each of OUTPUT's steps, up to the first error
  -h, --help  show this help
  --version   show the version

Exit codes: 0 ok, 1 wrong answer, 2 wrong output format, 3 checker failure.

Example: pots-check --trace puzzle.in mine.out
)";

// The file stays open until the program ends.
std::FILE* open_file(const std::string& path) {
  const std::string quoted_path = quote_text(path, 200);  // before fopen, as it may change errno
  std::FILE* const file = path == "-" ? stdin : std::fopen(path.c_str(), "rb");
  return file != nullptr ? file : throw make_io_error("open", quoted_path.c_str());
}

CheckerResult check_files(const std::vector<std::string>& paths, std::FILE* trace) {
  if (paths.size() != 2 && paths.size() != 3) {
    throw UsageError("expected INPUT OUTPUT [ANSWER], found " +
                     format_count(paths.size(), "operand"));
  }
  const auto stdin_count = std::ranges::count(paths, "-");
  if (stdin_count > 1) throw UsageError("only one file can be stdin");
  if (stdin_count == 1) {
    // If stdin is closed, the first file to be opened would reuse its descriptor.
    std::ungetc(std::getc(set_binary_mode(stdin)), stdin);
    if (std::ferror(stdin) != 0) throw make_io_error("read", "stdin");
  }
  std::FILE* files[3] = {};
  std::ranges::transform(paths, files, open_file);
  return check_output(files[0], files[1], files[2], trace);
}

int main(int argc, char** argv) {
  CheckerResult result;
  try {
    const Arguments arguments = parse_arguments({argv + 1, argv + argc});
    const bool is_check = !arguments.shows_help && !arguments.shows_version;
    if (arguments.shows_help) std::fputs(help_text, stdout);
    if (arguments.shows_version) std::puts("pots-check " POTS_VERSION);
    if (is_check)
      result = check_files(arguments.operands, arguments.shows_trace ? stdout : nullptr);
    flush_stdout();
    if (!is_check) return 0;
  } catch (const InputError& error) {
    result = {Verdict::judge_error, std::string("INPUT ") + error.what()};
  } catch (const std::exception& error) {
    result = {Verdict::judge_error, get_error_message(error)};
  }
  std::fflush(stdout);  // the trace comes before the verdict
  std::fprintf(stderr, "%s\n", format_testlib_message(result).c_str());
  return static_cast<int>(result.verdict);
}
