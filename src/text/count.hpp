// Formats a number with its noun, such as "1 step" or "2 steps".
#pragma once

#include <concepts>
#include <string>

namespace pots {

std::string format_count(std::integral auto count, const std::string& noun) {
  return std::to_string(count) + " " + noun + (count == 1 ? "" : "s");
}

}  // namespace pots
