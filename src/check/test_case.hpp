// A puzzle with the step count that an answer to it must have.
#pragma once

#include <cstdint>

#include "answer/answer.hpp"

namespace pots {

struct TestCase {
  std::uint64_t number;  // from 1
  Puzzle puzzle;
  StepCount expected_step_count;
};

}  // namespace pots
