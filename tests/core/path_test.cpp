#include "core/path.hpp"

#include <gtest/gtest.h>

#include <random>
#include <vector>

#include "support/naive_model.hpp"

namespace pots {
namespace {

// Solves the puzzle, simulates the path in the model and returns its length.
int solve_and_verify(SearchTree& tree, const Puzzle& puzzle) {
  const NodeIndex goal = run_bfs(puzzle, tree);
  if (goal == no_node) return naive::impossible;
  const Path path = reconstruct_path(goal, tree);
  naive::Pots model{puzzle.capacity_a, puzzle.capacity_b};
  for (const Operation operation : path) model.apply_operation(naive::operations.at(operation));
  EXPECT_TRUE(model.a == puzzle.target || model.b == puzzle.target);
  return static_cast<int>(path.size());
}

TEST(Path, FollowsParents) {
  SearchTree tree{};
  tree.parent = {0, 0, 0, 1, 2, 2, 4};
  tree.operation = {no_operation, fill_1, fill_2, pour_1_2, pour_2_1, drop_2, drop_1};
  EXPECT_EQ(reconstruct_path(6, tree), (std::vector{fill_2, pour_2_1, drop_1}));
}

TEST(Path, MatchesKnownLengths) {
  SearchTree tree;
  EXPECT_EQ(solve_and_verify(tree, {53, 55, 1}), 104);
  EXPECT_EQ(solve_and_verify(tree, {1, 4, 2}), 4);
  EXPECT_EQ(solve_and_verify(tree, {2, 5, 1}), 4);
  EXPECT_EQ(solve_and_verify(tree, {7, 4, 2}), 8);
  EXPECT_EQ(solve_and_verify(tree, {2, 3, 3}), 1);
  EXPECT_EQ(solve_and_verify(tree, {100, 99, 50}), 196);
  EXPECT_EQ(solve_and_verify(tree, {1000, 999, 500}), 1996);
}

TEST(Path, HandlesTargetZeroAndTargetAboveCapacities) {
  SearchTree tree;
  EXPECT_EQ(solve_and_verify(tree, {3, 5, 6}), naive::impossible);
  EXPECT_EQ(solve_and_verify(tree, {3, 5, 0}), 0);
  EXPECT_EQ(solve_and_verify(tree, {1, 1, max_capacity}), naive::impossible);
}

TEST(Path, HandlesMaxCapacities) {
  SearchTree tree;
  EXPECT_EQ(solve_and_verify(tree, {max_capacity, max_capacity - 1, 1}), 2);
  EXPECT_EQ(solve_and_verify(tree, {max_capacity, max_capacity - 1, 500000}), 1999996);
  EXPECT_EQ(solve_and_verify(tree, {1, max_capacity, 500000}), 1000000);
  EXPECT_EQ(solve_and_verify(tree, {max_capacity, max_capacity, max_capacity}), 1);
}

TEST(Path, MatchesModelOnRandomCapacities) {
  std::mt19937 random(3414);
  SearchTree tree;
  for (const int limit : {300, 100000, 1000, 30000, 200, 5000, 200000, 150}) {
    std::uniform_int_distribution<int> distribution(1, limit);
    const int capacity_a = distribution(random);
    const int capacity_b = distribution(random);
    const std::vector<int> min_steps = naive::get_min_step_counts(capacity_a, capacity_b);
    for (int count = 0; count < 20; ++count) {
      const int target = static_cast<int>(random() % min_steps.size());
      EXPECT_EQ(solve_and_verify(tree, {capacity_a, capacity_b, target}), min_steps[target])
          << capacity_a << ' ' << capacity_b << ' ' << target;
    }
  }
}

}  // namespace
}  // namespace pots
