// Two pruning rules. They only save time: the BFS gives the same answers without them.
#pragma once

#include <algorithm>

#include "core/transitions.hpp"

namespace pots {

inline int gcd(int x, int y) { return y == 0 ? x : gcd(y, x % y); }  // NOLINT(misc-no-recursion)

// No level exceeds the larger pot, and every operation keeps both levels multiples of the gcd.
inline bool is_unsolvable(const Puzzle& puzzle) {
  return puzzle.target > std::max(puzzle.capacity_a, puzzle.capacity_b) ||
         puzzle.target % gcd(puzzle.capacity_a, puzzle.capacity_b) != 0;
}

// Water moves one way: fill a pot, pour it into the other, drop that one. Any other operation does
// nothing, undoes the last, or leaves each pot empty or full, which is no better than one fill.
inline bool can_follow(Operation last, Operation next) {
  if (last == fill_1 || last == drop_2) return next == pour_1_2;
  if (last == fill_2 || last == drop_1) return next == pour_2_1;
  if (last == pour_1_2) return next == fill_1 || next == drop_2;
  if (last == pour_2_1) return next == fill_2 || next == drop_1;
  return true;
}

}  // namespace pots
