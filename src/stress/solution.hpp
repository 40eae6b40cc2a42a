// The solution under test: the user's command, or a source file and how it was built.
#pragma once

#include <algorithm>
#include <cassert>
#include <string>

#include "stress/language.hpp"

namespace pots {

struct Solution {
  Command command;                     // the operands of pots-stress
  Command invocation{};                // its entire argv
  const Language* language = nullptr;  // null unless command[0] is a source file
  bool uses_fallback = false;          // the language's fallback_options
  std::string compiler_output{};
  std::string build_note{};  // one line for the report, or empty
};

enum class BuildKind { judge, diagnostic };

// Without the pattern, an uninitialized local variable often reads as 0 and goes unnoticed.
inline std::string get_build_options(const Solution& solution, BuildKind kind,
                                     const Platform& platform) {
  assert(solution.language != nullptr);
  std::string dialect(solution.uses_fallback ? solution.language->fallback_options : "");
  if (!solution.language->is_native) return dialect;
  if (kind == BuildKind::judge) return "-O2 -Wall " + dialect;
  return std::string("-g -ftrivial-auto-var-init=pattern ") + platform.diagnostic_options + " " +
         dialect;
}

// A command may be a prebuilt C or C++ binary unless it names a script or the JVM.
inline bool may_be_native(const Solution& solution) {
  if (solution.language != nullptr) return solution.language->is_native;
  const Command& command = solution.command;
  if (find_language(command[0]) != nullptr || decode_path(command[0]).stem() == "java")
    return false;
  return std::ranges::all_of(command.begin() + 1, command.end(), &std::string::empty,
                             get_extension);
}

}  // namespace pots
