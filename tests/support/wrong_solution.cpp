// A solution with selectable bugs. argv[1] names one; without it, the solution is correct.
#include <algorithm>
#include <csignal>
#include <cstdint>
#include <cstdio>
#include <deque>
#include <iostream>
#include <set>
#include <string>
#include <vector>

#include "support/naive_model.hpp"

namespace {

std::string bug;

struct Node {
  naive::Pots pots;
  std::size_t parent;
  std::string operation;
};

// Simulates a buffer overflow. No sanitizer handles this signal, so every build of
// the tests gets the same report.
void simulate_overflow(const char* name, bool is_overflow) {
  if (bug == name && is_overflow) std::raise(SIGKILL);
}

bool is_goal(const naive::Pots& pots, int target) {
  if (bug == "goal-in-pot-1") return pots.a == target;
  if (bug == "goal-in-pot-2") return pots.b == target;
  if (bug == "goal-is-the-sum") return pots.a + pots.b == target;
  if (bug == "goal-may-be-the-sum" && pots.a + pots.b == target) return true;
  if (bug == "goal-needs-an-empty-pot" && pots.a > 0 && pots.b > 0) return false;
  return pots.a == target || pots.b == target;
}

naive::Pots apply_operation(naive::Pots pots, const std::string& operation) {
  pots.apply_operation(operation);
  if (bug == "pour-spills" && operation[0] == 'P') (operation[5] == '1' ? pots.a : pots.b) = 0;
  simulate_overflow("arrays-of-50", std::max(pots.a, pots.b) >= 50);
  simulate_overflow("pot-1-array-of-100", pots.a >= 100);
  simulate_overflow("pot-2-array-of-100", pots.b >= 100);
  return pots;
}

std::string make_state_key(const naive::Pots& pots) {
  if (bug == "key-is-10a-plus-b") return std::to_string(10 * pots.a + pots.b);
  if (bug == "key-in-a-byte") return std::to_string((101 * pots.a + pots.b) % 256);
  return std::to_string(pots.a) + (bug == "key-joins-digits" ? "" : " ") + std::to_string(pots.b);
}

std::vector<std::string> reconstruct_path(std::size_t node, const std::vector<Node>& nodes) {
  std::vector<std::string> path;
  for (; node != 0; node = nodes[node].parent) path.push_back(nodes[node].operation);
  if (bug != "path-backwards") std::ranges::reverse(path);
  simulate_overflow("path-array-of-100", path.size() > 100);
  simulate_overflow("path-array-of-120", path.size() > 120);
  return path;
}

void print_path(std::vector<std::string> path) {
  int count = static_cast<int>(path.size());
  if (bug == "count-too-high") ++count;
  if (bug == "count-in-a-char" && count > INT8_MAX) count -= 256;
  if (bug != "no-count") std::cout << count << '\n';
  if (bug == "last-operation-lost" && path.size() > 1) path.pop_back();
  for (std::string& operation : path) {
    if (bug == "space-in-pour" && operation[0] == 'P') operation.insert(7, " ");
    if (bug == "pour-mislabelled" && operation == "POUR(2,1)") operation = "POUR(1,2)";
    std::cout << operation << '\n';
  }
}

void print_impossible() {
  simulate_overflow("crash-if-impossible", true);
  if (bug == "debug-text") std::cout << "queue is empty\n";
  if (bug == "minus-one") {
    std::cout << "-1\n";
  } else if (bug != "silent-if-impossible") {
    std::cout << (bug == "capital-impossible" ? "Impossible\n" : "impossible\n");
  }
}

void solve_puzzle(int capacity_a, int capacity_b, int target) {
  if (bug == "zero-if-target-is-capacity" && (target == capacity_a || target == capacity_b))
    return print_path({});
  if (bug == "target-must-fit-both" && target > std::min(capacity_a, capacity_b))
    return print_impossible();
  if (bug == "equal-pots-impossible" && capacity_a == capacity_b) return print_impossible();
  if (bug == "pots-sorted" && capacity_a > capacity_b) std::swap(capacity_a, capacity_b);
  std::vector<Node> nodes = {{{capacity_a, capacity_b}, 0, ""}};
  std::set<std::string> visited = {make_state_key(nodes[0].pots)};
  const bool checks_visited = bug != "no-visited" && bug != "no-visited-fixed-queue";
  for (std::deque<std::size_t> queue = {0}; !queue.empty();) {
    const std::size_t node = queue.front();
    queue.pop_front();
    if (is_goal(nodes[node].pots, target)) return print_path(reconstruct_path(node, nodes));
    for (const std::string& operation : naive::operations) {
      const naive::Pots next = apply_operation(nodes[node].pots, operation);
      if (bug == "no-" + operation ||
          (checks_visited && !visited.insert(make_state_key(next)).second))
        continue;
      queue.insert(bug == "depth-first" ? queue.begin() : queue.end(), nodes.size());
      nodes.push_back({next, node, operation});
      simulate_overflow("queue-array-of-320", nodes.size() > 320);
      simulate_overflow("no-visited-fixed-queue", nodes.size() > 10000);
      simulate_overflow("no-visited",
                        nodes.size() > 3000000);  // a sample run has no memory limit
    }
  }
  print_impossible();
}

}  // namespace

int main(int argc, char** argv) {
  if (argc > 1) bug = argv[1];
  if (bug == "reads-a-file" && std::freopen("in.txt", "r", stdin) == nullptr) return 0;
  if (bug == "never-answers") std::cout.setstate(std::ios::badbit);
  if (bug == "prompt") std::cout << "\u8BF7\u8F93\u5165\uFF1A";
  for (int a = 0, b = 0, c = 0; std::cin >> a >> b >> c;) solve_puzzle(a, b, c);
  return bug == "exit-code-1" ? 1 : 0;
}
