#include "answer/trace.hpp"

#include <gtest/gtest.h>

#include <sstream>

#include "answer/solver.hpp"
#include "core/path.hpp"
#include "support/naive_model.hpp"

namespace pots {
namespace {

std::string format_trace(const Puzzle& puzzle) {
  std::string text;
  Sink sink(text);
  SearchTree tree{};
  write_trace(puzzle, solve_puzzle(puzzle, tree), true, sink);
  sink.flush();
  return text;
}

TEST(Trace, DrawsStatementSample) {
  EXPECT_EQ(format_trace({3, 5, 4}), R"(Measure 4 with pots of 3 and 5: 6 steps
                pot 1      pot 2
   start        0 [   ]    0 [     ]
1  FILL(2)      0 [   ]    5 [#####]
2  POUR(2,1)    3 [###]    2 [##   ]
3  DROP(1)      0 [   ]    2 [##   ]
4  POUR(2,1)    2 [## ]    0 [     ]
5  FILL(2)      2 [## ]    5 [#####]
6  POUR(2,1)    3 [###]    4 [#### ]  <- 4
)");
}

TEST(Trace, MarksStartForTargetZero) {
  EXPECT_EQ(format_trace({1, 2, 0}), R"(Measure 0 with pots of 1 and 2: 0 steps
                pot 1    pot 2
   start        0 [ ]    0 [  ]  <- 0
)");
}

TEST(Trace, DrawsIncompleteAnswer) {
  std::string text;
  Sink sink(text);
  write_trace({3, 5, 4}, {4, {fill_1}}, true, sink);
  write_trace({3, 5, 4}, {impossible, {}}, false, sink);
  sink.flush();
  EXPECT_EQ(text, R"(Measure 4 with pots of 3 and 5: 4 steps
                pot 1      pot 2
   start        0 [   ]    0 [     ]
1  FILL(1)      3 [###]    0 [     ]

Measure 4 with pots of 3 and 5: impossible
)");
}

TEST(Trace, DescribesImpossible) {
  EXPECT_EQ(format_trace({4, 6, 7}),
            "Measure 7 with pots of 4 and 6: impossible\n7 is larger than both pots.\n");
  EXPECT_EQ(format_trace({4, 6, 3}),
            "Measure 3 with pots of 4 and 6: impossible\n"
            "Every level is a multiple of gcd(4,6) = 2, and 3 is not.\n");
}

TEST(Trace, LongestExplanationFitsOneLine) {
  const std::string text = format_trace({max_capacity, max_capacity, max_capacity - 1});
  const std::string reason = text.substr(text.find('\n') + 1);
  EXPECT_EQ(reason,
            "Every level is a multiple of gcd(1000000,1000000) = 1000000, and 999999 is not.\n");
  EXPECT_LE(reason.find('\n'), 80U);
}

TEST(Trace, AlignsNumbersAroundPowersOfTen) {
  for (int power = 1; power <= 100'000'000; power *= 10) {
    for (const int number : {power - 1, power}) {
      std::string text(count_digits(number), '.');
      write_right_aligned(text.data() + text.size(), number);
      EXPECT_EQ(text, std::to_string(number));
    }
  }
}

// Checks the level bar that opens at `bracket`.
void expect_level_bar(const std::string& row, std::size_t bracket, int level, int capacity) {
  const std::string label = " " + std::to_string(level) + " [";
  ASSERT_EQ(row.substr(bracket + 1 - label.size(), label.size()), label) << row;
  const std::string bar = row.substr(bracket + 1, row.find(']', bracket) - bracket - 1);
  ASSERT_EQ(!bar.contains('#'), level == 0) << row;
  ASSERT_EQ(!bar.contains(' '), level == capacity) << row;
}

void expect_rows_match_model(const Puzzle& puzzle) {
  std::istringstream text(format_trace(puzzle));
  std::string row;
  for (int line = 0; line < 3; ++line) std::getline(text, row);
  const std::size_t first = row.find('[');
  const std::size_t second = row.rfind('[');
  const std::size_t width = row.size();

  SearchTree tree{};
  const Path path = reconstruct_path(run_bfs(puzzle, tree), tree);
  naive::Pots model{puzzle.capacity_a, puzzle.capacity_b};
  for (int step = 1; step <= std::ssize(path) && !testing::Test::HasFailure(); ++step) {
    const std::string& operation = naive::operations[path[step - 1]];
    model.apply_operation(operation);
    std::getline(text, row);
    EXPECT_EQ(row.find(std::to_string(step) + "  " + operation), row.find_first_not_of(' '));
    EXPECT_LE(row.size(), 80U);
    EXPECT_EQ(row.substr(width),
              step == std::ssize(path) ? "  <- " + std::to_string(puzzle.target) : "");
    expect_level_bar(row, first, model.a, puzzle.capacity_a);
    expect_level_bar(row, second, model.b, puzzle.capacity_b);
  }
  EXPECT_EQ(text.peek(), EOF);
}

TEST(Trace, RowsAreAlignedAndMatchModel) {
  for (const int capacity_a : {1, 2, 3, 19, 23, 100, 1009}) {
    for (const int capacity_b : {1, 7, 29, 9973}) {
      expect_rows_match_model({capacity_a, capacity_b, (std::max(capacity_a, capacity_b) + 1) / 2});
    }
  }
  expect_rows_match_model({max_capacity, 2, 1000});
  expect_rows_match_model({max_capacity, max_capacity - 1, max_capacity});
  expect_rows_match_model({max_capacity, max_capacity - 1, 500000});
}

}  // namespace
}  // namespace pots
