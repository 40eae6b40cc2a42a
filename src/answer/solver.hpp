// Solves a puzzle: runs the BFS of src/core, and reconstructs its path.
#pragma once

#include <cassert>
#include <utility>

#include "answer/answer.hpp"

namespace pots {

// Flattened, because at -O2 the checker is 10% slower if enqueue_successor is not inlined.
[[gnu::flatten]] inline Answer solve_puzzle(const Puzzle& puzzle, SearchTree& tree) {
  assert(puzzle.capacity_a >= min_capacity && puzzle.capacity_a <= max_capacity);
  assert(puzzle.capacity_b >= min_capacity && puzzle.capacity_b <= max_capacity);
  assert(puzzle.target >= min_target && puzzle.target <= max_capacity);
  // A char store cannot alias a local tree, so its pointers can stay in registers.
  SearchTree local_tree = std::move(tree);
  const NodeIndex goal = run_bfs(puzzle, local_tree);
  tree = std::move(local_tree);
  if (goal == no_node) return {impossible, {}};
  Path path = reconstruct_path(goal, tree);
  return {static_cast<StepCount>(path.size()), std::move(path)};
}

}  // namespace pots
