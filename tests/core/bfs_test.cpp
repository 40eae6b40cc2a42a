#include "core/bfs.hpp"

#include <gtest/gtest.h>

#include <set>

namespace pots {
namespace {

TEST(Bfs, VisitsEachStateOnceInDistanceOrder) {
  const Puzzle puzzle{100, 99, 50};
  SearchTree tree;
  const NodeIndex goal = run_bfs(puzzle, tree);
  ASSERT_LT(goal, tree.node_count);
  EXPECT_GT(goal, 196U);
  std::set<std::pair<int, int>> visited = {{0, 0}};
  for (NodeIndex node = 1; node <= goal; ++node) {
    ASSERT_LT(tree.parent[node], node);
    EXPECT_GE(tree.parent[node], tree.parent[node - 1]);
    const State state =
        apply_operation(puzzle, tree.queue[tree.parent[node]], Operation(tree.operation[node]));
    EXPECT_EQ(state.a, tree.queue[node].a);
    EXPECT_EQ(state.b, tree.queue[node].b);
    EXPECT_TRUE(visited.insert({state.a, state.b}).second);
    EXPECT_EQ(is_goal(puzzle, state), node == goal);
  }
}

TEST(Bfs, ReturnsRootForTargetZero) {
  SearchTree tree;
  EXPECT_EQ(run_bfs({3, 5, 0}, tree), 0U);
}

TEST(Bfs, ReturnsNoNodeIfUnsolvable) {
  SearchTree tree;
  EXPECT_EQ(run_bfs({2, 4, 3}, tree), no_node);
  EXPECT_EQ(run_bfs({2, 4, 6}, tree), no_node);
}

// A reused tree has spare capacity, which would hide an array that is too short.
TEST(Bfs, AllocatesAllBoundaryStates) {
  for (int a = 1; a <= 30; ++a) {
    for (int b = 1; b <= 30; ++b) {
      for (int c = 0; c <= std::max(a, b); c += gcd(a, b)) {
        SearchTree tree;
        const NodeIndex goal = run_bfs({a, b, c}, tree);
        const std::size_t allocated_count = std::min(
            {tree.queue.size(), tree.parent.size(), tree.operation.size(), tree.visited.size()});
        ASSERT_GE(allocated_count, static_cast<std::size_t>(2 * (a + b)))
            << a << ' ' << b << ' ' << c;
        ASSERT_LT(goal, tree.node_count);
        ASSERT_LE(tree.node_count, allocated_count);
      }
    }
  }
}

}  // namespace
}  // namespace pots
