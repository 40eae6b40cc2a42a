// Replaces core/pruning.hpp in a bundle, so that the BFS tries every operation on every puzzle.
#pragma once

#include "core/transitions.hpp"

namespace pots {

inline bool is_unsolvable(const Puzzle& /*puzzle*/) { return false; }
inline bool can_follow(Operation /*last*/, Operation /*next*/) { return true; }

}  // namespace pots
