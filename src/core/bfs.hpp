// Breadth-first search from two empty pots to the nearest goal, in O(A + B) time and memory.
#pragma once

#include <vector>

#include "core/pruning.hpp"
#include "core/state_index.hpp"
#include "core/transitions.hpp"

namespace pots {

typedef unsigned NodeIndex;  // an index into the queue; node 0 is the root, (0,0)
const NodeIndex no_node = NodeIndex(-1);

// The nodes that a BFS has discovered. Reusing one tree for many puzzles avoids reallocation.
struct SearchTree {
  std::vector<State> queue;       // each node's state, in discovery order
  std::vector<NodeIndex> parent;  // the node that it was discovered from
  std::vector<char> operation;    // the Operation that leads from the parent to it
  std::vector<char> visited;      // by state index
  NodeIndex node_count;           // the tail of the queue
};

// Allocates `state_count` nodes, and leaves only the root in the tree.
inline void reset_tree(SearchTree& tree, unsigned state_count) {
  if (tree.queue.size() < state_count) tree.queue.resize(state_count);
  if (tree.parent.size() < state_count) tree.parent.resize(state_count);
  if (tree.operation.size() < state_count) tree.operation.resize(state_count);
  tree.visited.assign(state_count, 0);
  tree.visited[0] = 1;
  tree.queue[0].a = tree.queue[0].b = 0;
  tree.operation[0] = no_operation;
  tree.node_count = 1;
}

// Enqueues the result of `operation` on `state`, the state of node `head`, unless it is visited.
inline void enqueue_successor(const Puzzle& puzzle, SearchTree& tree, NodeIndex head, State state,
                              Operation operation) {
  const State next = apply_operation(puzzle, state, operation);
  const unsigned index = get_state_index(puzzle, next);
  if (tree.visited[index] != 0) return;
  tree.visited[index] = 1;
  const NodeIndex node = tree.node_count++;
  tree.queue[node] = next;
  tree.parent[node] = head;
  tree.operation[node] = static_cast<char>(operation);
}

// Returns the node of a nearest goal, or no_node. The queue is in order of distance from the root,
// so the first goal to reach its head is a nearest one.
inline NodeIndex run_bfs(const Puzzle puzzle, SearchTree& tree) {
  if (is_unsolvable(puzzle)) return no_node;
  reset_tree(tree, get_state_count(puzzle));
  for (NodeIndex head = 0; head < tree.node_count; ++head) {
    const State state = tree.queue[head];
    if (is_goal(puzzle, state)) return head;
    const Operation last = Operation(tree.operation[head]);
    if (can_follow(last, fill_1)) enqueue_successor(puzzle, tree, head, state, fill_1);
    if (can_follow(last, fill_2)) enqueue_successor(puzzle, tree, head, state, fill_2);
    if (can_follow(last, drop_1)) enqueue_successor(puzzle, tree, head, state, drop_1);
    if (can_follow(last, drop_2)) enqueue_successor(puzzle, tree, head, state, drop_2);
    if (can_follow(last, pour_1_2)) enqueue_successor(puzzle, tree, head, state, pour_1_2);
    if (can_follow(last, pour_2_1)) enqueue_successor(puzzle, tree, head, state, pour_2_1);
  }
  return no_node;
}

}  // namespace pots
