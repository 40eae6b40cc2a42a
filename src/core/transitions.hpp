// A puzzle, its limits, and the state transition of each operation.
#pragma once

#include <algorithm>

namespace pots {

const int min_capacity = 1, min_target = 0, max_capacity = 1000000;

struct Puzzle {
  int capacity_a, capacity_b, target;
};

struct State {
  int a, b;  // litres in pot 1 and in pot 2
};

enum Operation { fill_1, fill_2, drop_1, drop_2, pour_1_2, pour_2_1, no_operation };
const char* const operation_names[] = {"FILL(1)", "FILL(2)",   "DROP(1)",
                                       "DROP(2)", "POUR(1,2)", "POUR(2,1)"};
const char* const impossible_token = "impossible";

inline void pour_water(int& from, int& to, int to_capacity) {
  const int litres = std::min(from, to_capacity - to);
  from -= litres;
  to += litres;
}

inline State apply_operation(const Puzzle& puzzle, State state, Operation operation) {
  if (operation == fill_1) state.a = puzzle.capacity_a;
  if (operation == fill_2) state.b = puzzle.capacity_b;
  if (operation == drop_1) state.a = 0;
  if (operation == drop_2) state.b = 0;
  if (operation == pour_1_2) pour_water(state.a, state.b, puzzle.capacity_b);
  if (operation == pour_2_1) pour_water(state.b, state.a, puzzle.capacity_a);
  return state;
}

inline bool is_goal(const Puzzle& puzzle, State state) {
  return state.a == puzzle.target || state.b == puzzle.target;
}

}  // namespace pots
