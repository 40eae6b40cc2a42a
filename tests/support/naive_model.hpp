// A naive reference model of the problem that shares no code with src.
#pragma once

#include <istream>
#include <string>
#include <vector>

namespace naive {

constexpr int impossible = -1;

struct Pots {
  int capacity_a, capacity_b;
  int a = 0, b = 0;

  // Returns false if the statement has no such operation.
  bool apply_operation(const std::string& operation);
};

extern const std::vector<std::string> operations;

// The minimum step count for each target from 0 to the larger capacity, by a BFS without pruning.
std::vector<int> get_min_step_counts(int capacity_a, int capacity_b);

// Reads and simulates one answer. Returns its error, or "" if it is correct and exactly formatted.
std::string find_answer_error(std::istream& text, Pots pots, int target, int min_steps);

}  // namespace naive
