// Classifies the operands of pots-stress as a source file or a command.
#pragma once

#include <algorithm>
#include <cassert>

#include "process/file_system.hpp"
#include "stress/toolchain/language.hpp"

namespace pots {

struct Solution {
  Command operands;
  const Language* language = nullptr;  // null unless operands[0] is a source file
};

inline Solution classify_solution(const Command& operands) {
  assert(!operands.empty());
  const bool is_one_file = operands.size() == 1 && get_file_type(operands[0]) == FileType::regular;
  return {operands, is_one_file ? find_language(operands[0]) : nullptr};
}

// A command may be a prebuilt C or C++ binary unless it names a script or the JVM.
inline bool may_be_native(const Solution& solution) {
  if (solution.language != nullptr) return solution.language->is_native;
  const Command& command = solution.operands;
  if (find_language(command[0]) != nullptr || decode_path(command[0]).stem() == "java")
    return false;
  return std::ranges::all_of(command.begin() + 1, command.end(), &std::string::empty,
                             get_extension);
}

}  // namespace pots
