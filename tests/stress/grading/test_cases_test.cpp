#include "stress/grading/test_cases.hpp"

#include <gtest/gtest.h>

#include <algorithm>
#include <set>

#include "answer/format.hpp"

namespace pots {
namespace {

TEST(TestCases, AreValidAndSortedByCapacity) {
  int capacity = 1;
  for (const Puzzle& puzzle : generate_puzzles()) {
    const int larger = std::max(puzzle.capacity_a, puzzle.capacity_b);
    EXPECT_GE(std::min({puzzle.capacity_a, puzzle.capacity_b, puzzle.target}), 1);
    EXPECT_LE(puzzle.target, larger);
    EXPECT_GE(larger, capacity);
    capacity = larger;
  }
  EXPECT_EQ(capacity, 100);
}

TEST(TestCases, StartWithAllSmallPuzzles) {
  const std::vector<Puzzle> puzzles = generate_puzzles();
  // 2n - 1 pairs of pots have n as the larger, each with n targets.
  constexpr int exhaustive_count = 1 * 1 + 3 * 2 + 5 * 3 + 7 * 4 + 9 * 5;
  std::set<std::string> first;
  for (int index = 0; index < exhaustive_count; ++index)
    first.insert(format_puzzle(puzzles[index]));
  EXPECT_EQ(first.size(), 95U);
  EXPECT_EQ(format_puzzle(puzzles[exhaustive_count - 1]), "5 5 5");
  EXPECT_EQ(puzzles.size(), 160U);
}

TEST(TestCases, HaveEachPuzzleOnceInBothOrders) {
  std::set<std::string> puzzles;
  std::set<std::string> mirrored;
  for (const auto& [a, b, c] : generate_puzzles()) {
    EXPECT_TRUE(puzzles.insert(format_puzzle({a, b, c})).second);
    mirrored.insert(format_puzzle({b, a, c}));
  }
  EXPECT_EQ(puzzles, mirrored);
}

TEST(TestCases, IncludeLongestAnswerAndLargeUnsolvablePuzzles) {
  const std::vector<TestCase> test_cases = generate_test_cases();
  EXPECT_EQ(std::ranges::max(test_cases, {}, &TestCase::expected_step_count).expected_step_count,
            196);
  EXPECT_EQ(std::ranges::count_if(test_cases,
                                  [](const TestCase& test_case) {
                                    return test_case.expected_step_count == impossible &&
                                           get_larger_capacity(test_case.puzzle) > 90;
                                  }),
            4);
}

TEST(TestCases, AreDeterministic) {
  const std::vector<Puzzle> puzzles = generate_puzzles();
  EXPECT_EQ(format_puzzle(puzzles.at(95)), "6 7 3");
  EXPECT_EQ(format_puzzle(puzzles.at(101)), "3 11 4");
  EXPECT_EQ(format_puzzle(puzzles.at(126)), "58 39 51");
  EXPECT_EQ(format_puzzle(puzzles.at(151)), "8 99 58");
}

}  // namespace
}  // namespace pots
