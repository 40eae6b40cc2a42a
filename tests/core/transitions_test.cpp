#include "core/transitions.hpp"

#include <gtest/gtest.h>

#include "support/naive_model.hpp"

namespace pots {
namespace {

TEST(Transitions, MatchModel) {
  const Puzzle puzzle{7, 4, 0};
  for (int a = 0; a <= puzzle.capacity_a; ++a) {
    for (int b = 0; b <= puzzle.capacity_b; ++b) {
      for (int operation = 0; operation < no_operation; ++operation) {
        naive::Pots model{puzzle.capacity_a, puzzle.capacity_b, a, b};
        model.apply_operation(naive::operations[operation]);
        const State state = apply_operation(puzzle, {a, b}, static_cast<Operation>(operation));
        EXPECT_EQ(state.a, model.a);
        EXPECT_EQ(state.b, model.b);
      }
    }
  }
}

TEST(Transitions, GoalIsEitherPot) {
  EXPECT_TRUE(is_goal({5, 5, 4}, {4, 0}));
  EXPECT_TRUE(is_goal({5, 5, 4}, {5, 4}));
  EXPECT_FALSE(is_goal({5, 5, 4}, {1, 3}));
}

TEST(Transitions, NamesMatchStatement) {
  EXPECT_EQ(std::vector<std::string>(std::begin(operation_names), std::end(operation_names)),
            naive::operations);
}

}  // namespace
}  // namespace pots
