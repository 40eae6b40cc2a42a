#include "core/state_index.hpp"

#include <gtest/gtest.h>

#include <numeric>
#include <vector>

namespace pots {
namespace {

// Row by row, from b = 0.
std::vector<unsigned> list_boundary_indices(const Puzzle& puzzle) {
  std::vector<unsigned> indices;
  for (int b = 0; b <= puzzle.capacity_b; ++b) {
    for (int a = 0; a <= puzzle.capacity_a; ++a) {
      if (a % puzzle.capacity_a == 0 || b % puzzle.capacity_b == 0) {
        indices.push_back(get_state_index(puzzle, {a, b}));
      }
    }
  }
  return indices;
}

TEST(StateIndex, MatchesDiagram) {
  EXPECT_EQ(list_boundary_indices({3, 2, 0}),
            (std::vector<unsigned>{0, 1, 2, 3, 9, 4, 8, 7, 6, 5}));
}

TEST(StateIndex, IsBijection) {
  for (int a = 1; a <= 20; ++a) {
    for (int b = 1; b <= 20; ++b) {
      std::vector<unsigned> indices = list_boundary_indices({a, b, 0});
      std::ranges::sort(indices);
      std::vector<unsigned> all(get_state_count({a, b, 0}));
      std::ranges::iota(all, 0);
      ASSERT_EQ(indices, all) << a << ' ' << b;
    }
  }
}

}  // namespace
}  // namespace pots
