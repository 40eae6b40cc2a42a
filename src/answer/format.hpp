// Formats puzzles and step counts for messages.
#pragma once

#include <string>

#include "answer/answer.hpp"
#include "text/count.hpp"

namespace pots {

inline std::string format_step_count(StepCount step_count) {
  if (step_count == impossible) return impossible_token;
  if (step_count > max_step_count) return "over " + format_count(max_step_count, "step");
  return format_count(step_count, "step");
}

inline std::string format_puzzle(const Puzzle& puzzle) {
  return std::to_string(puzzle.capacity_a) + " " + std::to_string(puzzle.capacity_b) + " " +
         std::to_string(puzzle.target);
}

}  // namespace pots
