// An answer to a puzzle: the solver's own, or one parsed from a solution's output.
#pragma once

#include "core/path.hpp"

namespace pots {

using StepCount = int;
constexpr StepCount impossible = -1;
constexpr StepCount max_step_count = 4 * max_capacity;  // a shortest path repeats no state

struct Answer {
  StepCount step_count;  // as printed, so a parsed path may be shorter
  Path path;
};

}  // namespace pots
