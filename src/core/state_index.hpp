// Every operation leaves a pot empty or full, so only the boundary of the (a,b) grid is reachable.
// Its states are indexed counterclockwise from (0,0). For A = 3 and B = 2:
//   b=2   8  7  6  5
//   b=1   9        4
//   b=0   0  1  2  3
#pragma once

#include "core/transitions.hpp"

namespace pots {

inline unsigned get_state_count(const Puzzle& puzzle) {
  return 2 * static_cast<unsigned>(puzzle.capacity_a + puzzle.capacity_b);
}

inline unsigned get_state_index(const Puzzle& puzzle, State state) {
  const unsigned litres = static_cast<unsigned>(state.a + state.b);
  const bool is_bottom_or_right = state.b == 0 || state.a == puzzle.capacity_a;
  return is_bottom_or_right ? litres : get_state_count(puzzle) - litres;
}

}  // namespace pots
