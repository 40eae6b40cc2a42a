// Draws an answer: a row for each step, with both pots' levels, in at most 80 columns.
#pragma once

#include <algorithm>
#include <cassert>
#include <cstring>
#include <string>

#include "answer/answer.hpp"
#include "answer/format.hpp"
#include "answer/sink.hpp"
#include "answer/writer.hpp"

namespace pots {

constexpr int terminal_width = 80;

inline const auto padded_operation_names = pad_operation_names("");

inline int count_digits(int number) {
  int digit_count = 1;
  for (; number >= 10; number /= 10) ++digit_count;
  return digit_count;
}

// std::to_chars needs the length first, which makes a trace over 10% slower.
inline void write_right_aligned(char* end, int number) {
  assert(number >= 0);
  do {
    *--end = static_cast<char>('0' + number % 10);
    number /= 10;
  } while (number > 0);
}

inline int scale_value(int value, int to, int from) { return (value * to + from / 2) / from; }

// One pot's part of a row, such as "2 [##   ]".
struct LevelBar {
  int capacity;
  int digit_count = count_digits(capacity);
  int cell_count = 0;

  int width() const { return digit_count + cell_count + 3; }

  // `text` must be filled with spaces. Returns the end of the bar.
  char* draw_level(char* text, int level) const {
    assert(level >= 0 && level <= capacity);
    // Rounding must not make a pot look empty or full when it is neither.
    const int min_filled = level > 0 ? 1 : 0;
    const int max_filled = level < capacity ? cell_count - 1 : cell_count;
    write_right_aligned(text + digit_count, level);
    text[digit_count + 1] = '[';
    std::fill_n(text + digit_count + 2,
                std::clamp(scale_value(level, cell_count, capacity), min_filled, max_filled), '#');
    text[width() - 1] = ']';
    return text + width();
  }
};

// A heading, a row for the start, and one for each operation.
inline void write_table(const Puzzle& puzzle, const Answer& answer, Sink& sink) {
  assert(answer.step_count != impossible);
  assert(std::ssize(answer.path) <= answer.step_count);
  constexpr int gap = 4;
  const std::string goal_marker = "  <- " + std::to_string(puzzle.target);
  const int step_digits = count_digits(answer.step_count);
  const int margin =
      step_digits + 2 + static_cast<int>(padded_operation_names[pour_1_2].size()) + gap;
  LevelBar first{puzzle.capacity_a};
  LevelBar second{puzzle.capacity_b};

  // A cell is a litre where that fits. Otherwise both bars shrink by the same factor.
  const int fixed_width =
      margin + first.width() + gap + second.width() + static_cast<int>(goal_marker.size());
  const int larger_capacity = std::max(puzzle.capacity_a, puzzle.capacity_b);
  const int max_cells = std::min(larger_capacity, (terminal_width - fixed_width) / 2);
  for (LevelBar* bar : {&first, &second}) {
    bar->cell_count = std::max(scale_value(bar->capacity, max_cells, larger_capacity),
                               std::min(bar->capacity, 3));
  }

  // Each row is drawn left to right over spaces, because PaddedString writes its padding too.
  const auto format_heading = [&](char* row) {
    std::memset(row, ' ', terminal_width);
    PaddedString("pot 1").copy_to(row + margin);
    return PaddedString("pot 2\n").copy_to(row + margin + first.width() + gap);
  };
  State state{0, 0};
  const auto format_step = [&](std::size_t step, char* row) {
    std::memset(row, ' ', terminal_width);
    if (step == 0) {
      PaddedString("start").copy_to(row + step_digits + 2);
    } else {
      const Operation operation = answer.path[step - 1];
      state = apply_operation(puzzle, state, operation);
      write_right_aligned(row + step_digits, static_cast<int>(step));
      padded_operation_names[operation].copy_to(row + step_digits + 2);
    }
    char* end = first.draw_level(row + margin, state.a);
    end = second.draw_level(end + gap, state.b);
    if (is_goal(puzzle, state)) end = std::ranges::copy(goal_marker, end).out;
    assert(end <= row + terminal_width);
    *end++ = '\n';
    return end;
  };
  write_lines<terminal_width + 1>(sink, format_heading, answer.path.size() + 1, format_step);
}

// One line, or "" for a puzzle that a solution wrongly calls impossible.
inline std::string describe_impossible(const Puzzle& puzzle) {
  using std::to_string;
  if (!is_unsolvable(puzzle)) return "";
  if (puzzle.target > std::max(puzzle.capacity_a, puzzle.capacity_b)) {
    return to_string(puzzle.target) + " is larger than both pots.\n";
  }
  return "Every level is a multiple of gcd(" + to_string(puzzle.capacity_a) + "," +
         to_string(puzzle.capacity_b) +
         ") = " + to_string(gcd(puzzle.capacity_a, puzzle.capacity_b)) + ", and " +
         to_string(puzzle.target) + " is not.\n";
}

// A trace without its title.
inline void write_trace_body(const Puzzle& puzzle, const Answer& answer, Sink& sink) {
  if (answer.step_count == impossible) {
    sink.append(describe_impossible(puzzle));
  } else {
    write_table(puzzle, answer, sink);
  }
}

// An empty line separates it from the previous trace.
inline void write_trace(const Puzzle& puzzle, const Answer& answer, bool is_first, Sink& sink) {
  using std::to_string;
  sink.append((is_first ? "Measure " : "\nMeasure ") + to_string(puzzle.target) + " with pots of " +
              to_string(puzzle.capacity_a) + " and " + to_string(puzzle.capacity_b) + ": " +
              format_step_count(answer.step_count) + "\n");
  write_trace_body(puzzle, answer, sink);
}

}  // namespace pots
