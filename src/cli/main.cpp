// pots: answers the puzzle in its operands, or each puzzle on stdin.
#include <cstdio>
#include <exception>
#include <utility>

#include "answer/solver.hpp"
#include "answer/trace.hpp"
#include "cli/operands.hpp"
#include "cli/print_answer.hpp"
#include "input/puzzle_reader.hpp"
#include "text/arguments.hpp"
#include "text/terminal.hpp"

using namespace pots;

const char* const help_text = R"(Usage: pots [--trace] [A B C]

Prints a shortest sequence of operations that leaves C litres in one of two pots
of capacities A and B (POJ 3414), or "impossible". Without A B C, answers every
puzzle on stdin. A and B are from %d to %d, and C is from %d to %d.

  --trace     show both pots after each step, or why there is no answer
  -h, --help  show this help
  --version   show the version

Exit codes: 0 success, 1 invalid input or I/O error, 2 usage error.

Examples: echo 3 5 4 | pots
          pots --trace 3 5 4
)";

void run_program(const Arguments& arguments) {
  if (arguments.shows_help)
    std::printf(help_text, min_capacity, max_capacity, min_target, max_capacity);
  if (arguments.shows_version) std::puts("pots " POTS_VERSION);
  if (arguments.shows_help || arguments.shows_version) return;

  std::setvbuf(stdout, nullptr, _IONBF, 0);  // stdio would split each of the sink's writes in two
  Sink sink(stdout);
  SearchTree tree{};
  bool is_first = true;
  const auto process_puzzle = [&](const Puzzle& puzzle) {
    if (!arguments.shows_trace) return print_answer(puzzle, tree, sink);
    write_trace(puzzle, solve_puzzle(puzzle, tree), std::exchange(is_first, false), sink);
  };
  if (!arguments.operands.empty()) return process_puzzle(parse_operands(arguments.operands));

  // With a user at either end, each line is answered on Enter.
  const bool is_interactive = is_terminal(stdin) || is_terminal(stdout);
  PuzzleReader reader(set_binary_mode(stdin), "stdin",
                      is_interactive ? ReadMode::lines : ReadMode::blocks);
  while (const std::optional<Puzzle> puzzle = reader.read_puzzle()) {
    process_puzzle(*puzzle);
    if (is_interactive) sink.flush();
    if (std::ferror(stdout) != 0) return;
  }
}

int main(int argc, char** argv) {
  try {
    try {
      run_program(parse_arguments({argv + 1, argv + argc}));
    } catch (...) {
      flush_stdout();  // earlier answers precede the message, and a write error takes precedence
      throw;
    }
    flush_stdout();
    return 0;
  } catch (const std::exception& error) {
    std::fprintf(stderr, "pots: %s\n", get_error_message(error));
    return dynamic_cast<const UsageError*>(&error) != nullptr ? 2 : 1;
  }
}
