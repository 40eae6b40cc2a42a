// The functions are flattened, or the linker would give them the tests' unoptimized templates.
#include "support/naive_model.hpp"

#include <algorithm>
#include <queue>
#include <set>
#include <string_view>
#include <utility>

namespace naive {

const std::vector<std::string> operations = {"FILL(1)", "FILL(2)",   "DROP(1)",
                                             "DROP(2)", "POUR(1,2)", "POUR(2,1)"};

[[gnu::flatten]] bool Pots::apply_operation(const std::string& operation) {
  const std::string_view name = operation;
  const int total = a + b;
  if (name == "FILL(1)") {
    a = capacity_a;
  } else if (name == "FILL(2)") {
    b = capacity_b;
  } else if (name == "DROP(1)") {
    a = 0;
  } else if (name == "DROP(2)") {
    b = 0;
  } else if (name == "POUR(1,2)") {
    b = total > capacity_b ? capacity_b : total;
    a = total - b;
  } else if (name == "POUR(2,1)") {
    a = total > capacity_a ? capacity_a : total;
    b = total - a;
  } else {
    return false;
  }
  return true;
}

[[gnu::flatten]] std::vector<int> get_min_step_counts(int capacity_a, int capacity_b) {
  std::vector<int> min_steps(std::max(capacity_a, capacity_b) + 1, impossible);
  std::set<std::pair<int, int>> visited = {{0, 0}};
  std::queue<std::pair<Pots, int>> queue;
  for (queue.push({{capacity_a, capacity_b}, 0}); !queue.empty(); queue.pop()) {
    const auto [pots, steps] = queue.front();
    for (const int level : {pots.a, pots.b}) {
      if (min_steps[level] == impossible) min_steps[level] = steps;
    }
    for (const std::string& operation : operations) {
      Pots successor = pots;
      successor.apply_operation(operation);
      if (visited.insert({successor.a, successor.b}).second) queue.emplace(successor, steps + 1);
    }
  }
  return min_steps;
}

[[gnu::flatten]] std::string find_answer_error(std::istream& text, Pots pots, int target,
                                               int min_steps) {
  const std::string first = min_steps == impossible ? "impossible" : std::to_string(min_steps);
  std::string line;
  if (!std::getline(text, line) || line != first) return "expected " + first + ", found " + line;
  if (min_steps == impossible) return "";
  for (int step = 0; step < min_steps; ++step) {
    if (!std::getline(text, line) || !pots.apply_operation(line))
      return "not an operation: " + line;
  }
  return pots.a == target || pots.b == target ? "" : "misses the target";
}

}  // namespace naive
