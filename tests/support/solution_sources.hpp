// The source text of a correct solution in each language. Tests insert bugs with replace_text.
#pragma once

#include <string>

#include "support/support.hpp"

namespace support {

inline std::string replace_text(std::string text, const std::string& from, const std::string& to) {
  return text.replace(text.find(from), from.size(), to);
}

// In the common subset of C89 and C++98.
inline const std::string c_solution = R"c(#include <stdio.h>
const char* names[] = {"FILL(1)", "FILL(2)", "DROP(1)", "DROP(2)", "POUR(1,2)", "POUR(2,1)"};
int A, B, C, node_count = 1, visited[101][101];
struct Node { int a, b, parent, operation, steps; } nodes[1000];

void print_path(int node) {
  if (node == 0) return;
  print_path(nodes[node].parent);
  puts(names[nodes[node].operation]);
}

int run_bfs(void) {
  struct Node start;
  int head, operation;
  start.a = start.b = 0;
  start.steps = 0;
  nodes[0] = start;
  visited[0][0] = 1;
  for (head = 0; head < node_count; ++head) {
    if (nodes[head].a == C || nodes[head].b == C) {
      printf("%d\n", nodes[head].steps);
      print_path(head);
      return 0;
    }
    for (operation = 0; operation < 6; ++operation) {
      struct Node child = nodes[head];
      const int sum = child.a + child.b;
      if (operation == 0 || operation == 2) child.a = operation == 0 ? A : 0;
      if (operation == 1 || operation == 3) child.b = operation == 1 ? B : 0;
      if (operation == 4) child.b = sum < B ? sum : B, child.a = sum - child.b;
      if (operation == 5) child.a = sum < A ? sum : A, child.b = sum - child.a;
      if (visited[child.a][child.b]++) continue;
      child.parent = head, child.operation = operation, ++child.steps;
      nodes[node_count++] = child;
    }
  }
  puts("impossible");
  return 1;
}

int main(void) {
  if (scanf("%d%d%d", &A, &B, &C) == 3) run_bfs();
  return 0;
}
)c";

inline const std::string python_solution = read_file(SOURCE_DIR "/tests/support/solution.py");
inline const std::string java_solution = read_file(SOURCE_DIR "/tests/support/solution.java");

// The result fails the first unsolvable puzzle, which saves the time of a complete run.
inline std::string misspell_impossible(const std::string& text) {
  return replace_text(text, "\"impossible\"", "\"unsolvable\"");
}

inline const std::string wrong_c_solution = replace_text(c_solution, "%d\\n", "wrong %d\\n");
inline const std::string misspelled_c_solution = misspell_impossible(c_solution);

}  // namespace support
