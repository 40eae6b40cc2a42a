// Input and output: the program answers each A B C on stdin, until EOF.
#include <cstdio>

#include "core/path.hpp"
#include "core/transitions.hpp"

using namespace pots;

bool is_in_range(long number, int minimum) { return minimum <= number && number <= max_capacity; }

void print_answer(const Puzzle& puzzle, SearchTree& tree) {
  const NodeIndex goal = run_bfs(puzzle, tree);
  if (goal == no_node) {
    std::puts(impossible_token);
    return;
  }
  const Path path = reconstruct_path(goal, tree);
  std::printf("%d\n", int(path.size()));
  for (unsigned step = 0; step < path.size(); ++step) std::puts(operation_names[path[step]]);
}

// Some judge data ends in Ctrl-Z, which is \x1A.
bool is_only_ctrl_z_left() {
  char next = 0;
  while (std::scanf(" %c", &next) == 1) {
    if (next != '\x1A') return false;
  }
  return next == '\x1A';
}

int main() {
  SearchTree tree;
  long a = 0;
  long b = 0;
  long c = 0;
  int read_count = 0;
  // NOLINTNEXTLINE(*-err34-c,*-number-*)
  while ((read_count = std::scanf("%ld %ld %ld", &a, &b, &c)) == 3) {
    if (!is_in_range(a, min_capacity) || !is_in_range(b, min_capacity)) break;
    if (!is_in_range(c, min_target)) break;
    const Puzzle puzzle = {int(a), int(b), int(c)};
    print_answer(puzzle, tree);
  }

  const bool reached_eof = read_count == EOF || (read_count == 0 && is_only_ctrl_z_left());
  if (!reached_eof) {
    std::fprintf(stderr, "expected integers A B C up to %d, A and B above 0\n", max_capacity);
    return 1;
  }
  if (std::fflush(stdout) != 0 || std::ferror(stdout) != 0 || std::ferror(stdin) != 0) {
    std::perror("I/O error");
    return 1;
  }
  return 0;
}
