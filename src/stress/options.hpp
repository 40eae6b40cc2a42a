// The command line of pots-stress: its own options, and then the solution's file or command.
#pragma once

#include <string>

#include "process/run_result.hpp"
#include "text/arguments.hpp"
#include "text/token.hpp"

namespace pots {

constexpr const char* time_option = "--time-limit";
constexpr const char* memory_option = "--memory-limit";
constexpr int max_limit = 99'999'999;
constexpr int min_memory_limit = 2048;  // a lower peak cannot be told from that of pots-stress
static_assert(max_limit < saturation_value);

struct Options {
  bool shows_help = false;
  bool shows_version = false;
  Limits limits{};
  Command operands{};
  Command invocation{};  // the entire argv
};

inline int parse_limit(const std::string& option, int min_limit, const char* unit,
                       const std::string& value) {
  const int limit = parse_number(value).value_or(0);
  if (limit >= min_limit && limit <= max_limit) return limit;
  throw UsageError(option + " must be an integer from " + std::to_string(min_limit) + " to " +
                   std::to_string(max_limit) + " " + unit + ", found " +
                   (value.empty() ? "nothing" : quote_text(value)));
}

// `arguments` starts with the program name. Throws UsageError.
inline Options parse_options(const Command& arguments) {
  Options options{.invocation = arguments};
  auto next = arguments.begin() + 1;
  while (next != arguments.end() && next->starts_with('-')) {
    const std::string& argument = *next++;
    const std::string name = argument.substr(0, argument.find('='));
    const auto take_value = [&] {
      if (name != argument) return argument.substr(name.size() + 1);
      return next != arguments.end() ? *next++ : std::string();
    };
    if (is_help_option(argument)) {
      options.shows_help = true;
    } else if (argument == "--version") {
      options.shows_version = true;
    } else if (name == time_option) {
      options.limits = {std::chrono::milliseconds(parse_limit(name, 1, "ms", take_value())),
                        options.limits.memory};
    } else if (name == memory_option) {
      options.limits.memory = parse_limit(name, min_memory_limit, "KB", take_value());
    } else {
      throw UsageError("unknown option " + quote_text(argument));
    }
    if (options.shows_help) return options;
  }
  options.operands.assign(next, arguments.end());
  if (!options.shows_version && (options.operands.empty() || options.operands[0].empty())) {
    throw UsageError("expected a source file, or the command that runs your solution");
  }
  return options;
}

}  // namespace pots
