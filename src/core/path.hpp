// Path reconstruction: follow the parent indices from the goal to the root, then reverse.
#pragma once

#include <algorithm>
#include <vector>

#include "core/bfs.hpp"
#include "core/transitions.hpp"

namespace pots {

typedef std::vector<Operation> Path;

inline Path reconstruct_path(NodeIndex goal, const SearchTree& tree) {
  Path path;
  path.reserve(goal);  // an upper bound, as a parent's index is less than its child's
  for (NodeIndex node = goal; node != 0; node = tree.parent[node]) {
    path.push_back(Operation(tree.operation[node]));
  }
  std::reverse(path.begin(), path.end());
  return path;
}

}  // namespace pots
