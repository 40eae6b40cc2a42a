#include "core/pruning.hpp"

#include <gtest/gtest.h>

#include "support/naive_model.hpp"

namespace pots {
namespace {

TEST(Pruning, UnsolvableMatchesModel) {
  for (int a = 1; a <= 20; ++a) {
    for (int b = 1; b <= 20; ++b) {
      std::vector<int> min_steps = naive::get_min_step_counts(a, b);
      min_steps.resize(42, naive::impossible);
      for (int c = 0; c < 42; ++c) {
        ASSERT_EQ(is_unsolvable({a, b, c}), min_steps[c] == naive::impossible)
            << a << ' ' << b << ' ' << c;
      }
    }
  }
}

// Follows every sequence that can_follow allows, up to a corner of the (a,b) grid.
void expect_only_redundant_operations_pruned(const Puzzle& puzzle, Operation first) {
  const auto is_corner = [&](State s) {
    return s.a % puzzle.capacity_a == 0 && s.b % puzzle.capacity_b == 0;
  };
  const auto is_same_state = [](State x, State y) { return x.a == y.a && x.b == y.b; };
  State previous{0, 0};
  State state = apply_operation(puzzle, previous, first);
  for (Operation last = first, successor = first; successor != no_operation; last = successor) {
    successor = no_operation;
    for (const Operation next : {fill_1, fill_2, drop_1, drop_2, pour_1_2, pour_2_1}) {
      const State result = apply_operation(puzzle, state, next);
      if (is_same_state(result, state) || is_same_state(result, previous) || is_corner(result))
        continue;
      ASSERT_TRUE(can_follow(last, next)) << last << " then " << next;
      successor = next;
    }
    previous = state;
    state = apply_operation(puzzle, state, successor);
  }
}

TEST(Pruning, SkipsOnlyRedundantOperations) {
  for (int a = 1; a <= 20; ++a) {
    for (int b = 1; b <= 20; ++b) {
      expect_only_redundant_operations_pruned({a, b, 0}, fill_1);
      expect_only_redundant_operations_pruned({a, b, 0}, fill_2);
    }
  }
}

}  // namespace
}  // namespace pots
