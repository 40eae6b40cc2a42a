// The test cases of pots-stress: deterministic, and in order of size. Each costs a process, so
// there are few. The random ones find two states with one key, and other bugs that depend on size.
#pragma once

#include <algorithm>
#include <random>
#include <vector>

#include "answer/solver.hpp"
#include "check/test_case.hpp"

namespace pots {

constexpr int exhaustive_capacity = 5;  // every puzzle up to it is tested, to find logic errors

inline int get_larger_capacity(const Puzzle& puzzle) {
  return std::max(puzzle.capacity_a, puzzle.capacity_b);
}

inline std::vector<Puzzle> generate_puzzles() {
  std::vector<Puzzle> puzzles;
  const auto add_both_orders = [&](int larger, int smaller, int target) {
    puzzles.push_back({smaller, larger, target});
    if (smaller < larger) puzzles.push_back({larger, smaller, target});
  };
  for (int larger = 1; larger <= exhaustive_capacity; ++larger) {
    for (int smaller = 1; smaller <= larger; ++smaller) {
      for (int target = 1; target <= larger; ++target) add_both_orders(larger, smaller, target);
    }
  }
  // The longest answers for their capacity, which overflow an array that is too short.
  for (const int larger : {7, 10, 20, 50, 99, 100}) add_both_orders(larger, larger - 1, larger / 2);
  add_both_orders(100, 100, 100);
  add_both_orders(100, 1, 99);
  add_both_orders(100, 98, 51);  // unsolvable, with the most reachable states
  add_both_orders(94, 47, 40);   // unsolvable, with the largest prime gcd of two different pots

  // The standard specifies this engine's output, but not that of a distribution.
  std::minstd_rand0 engine(3151);
  const auto draw_number = [&](int min, int max) {
    return min + static_cast<int>(engine()) % (max - min + 1);
  };
  for (int pair_count = 0; pair_count < 23;) {
    const int larger = pair_count % 3 == 0 ? draw_number(6, 30) : draw_number(50, 100);
    const Puzzle puzzle{larger, draw_number(2, larger - 1), draw_number(1, larger - 1)};
    if (is_unsolvable(puzzle) || puzzle.target == puzzle.capacity_b) continue;
    add_both_orders(larger, puzzle.capacity_b, puzzle.target);
    ++pair_count;
  }
  std::ranges::stable_sort(puzzles, {}, get_larger_capacity);
  return puzzles;
}

inline std::vector<TestCase> generate_test_cases() {
  std::vector<TestCase> test_cases;
  SearchTree tree{};
  for (const Puzzle& puzzle : generate_puzzles()) {
    test_cases.push_back({test_cases.size() + 1, puzzle, solve_puzzle(puzzle, tree).step_count});
  }
  return test_cases;
}

}  // namespace pots
