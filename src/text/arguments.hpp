// Parses the command line of pots and pots-check.
#pragma once

#include <span>
#include <stdexcept>
#include <string>
#include <vector>

#include "text/quote.hpp"

namespace pots {

struct UsageError : std::runtime_error {
  explicit UsageError(const std::string& cause) : std::runtime_error(cause + "; try --help") {}
};

inline bool is_help_option(const std::string& argument) {
  return argument == "--help" || argument == "-h";
}

struct Arguments {
  bool shows_help = false, shows_version = false, shows_trace = false;
  std::vector<std::string> operands;
};

// `argv` excludes the program name. Throws UsageError at an unknown option.
// "-" and negative numbers are operands. --help takes precedence over --version.
inline Arguments parse_arguments(std::span<const char* const> argv) {
  Arguments arguments;
  for (const std::string argument : argv) {
    if (is_help_option(argument)) {
      arguments.shows_help = true;
    } else if (argument == "--version") {
      arguments.shows_version = true;
    } else if (argument == "--trace") {
      arguments.shows_trace = true;
    } else if (argument.size() < 2 || argument[0] != '-' ||
               argument.find_first_of(".0123456789") == 1) {
      arguments.operands.push_back(argument);
    } else {
      throw UsageError("unknown option " + quote_text(argument));
    }
  }
  if (arguments.shows_help) arguments.shows_version = false;
  return arguments;
}

}  // namespace pots
