// Quotes arguments and joins them into a command line.
#pragma once

#include <algorithm>
#include <cctype>
#include <string>
#include <string_view>

#include "process/characters.hpp"
#include "process/run_result.hpp"

namespace pots {

inline bool is_all_printable(const std::string& argument) {
  return std::ranges::all_of(split_characters(argument), &Character::is_printable);
}

// For a POSIX shell. The result is printable.
inline std::string quote_posix_argument(const std::string& argument) {
  // Outside an option, = could make a variable assignment.
  const std::string_view punctuation = argument.starts_with('-') ? "_./+-,=" : "_./+-";
  const auto is_literal = [&](unsigned char byte) {
    return std::isalnum(byte) != 0 || punctuation.contains(static_cast<char>(byte));
  };
  if (!argument.empty() && std::ranges::all_of(argument, is_literal)) return argument;
  std::string text;
  if (!is_all_printable(argument)) {
    for (const char character : argument)
      text += character == '\'' ? "\\'" : escape_byte(character);
    return "$'" + text + "'";
  }
  for (const char character : argument)
    text += character == '\'' ? "'\\''" : std::string{character};
  return "'" + text + "'";
}

// For a Windows program, which parses its own command line. Backslashes are literal, except that
// those before a quote must be doubled. The second byte of a GBK character may equal a backslash.
inline std::string quote_windows_argument(const std::string& argument) {
  if (!argument.empty() && argument.find_first_of(" \t\n\v\"*?&|<>^(),;=") == std::string::npos)
    return argument;
  std::string text;
  std::size_t backslash_count = 0;
  for (const Character character : split_characters(argument)) {
    if (character.bytes == "\"") text.append(backslash_count + 1, '\\');
    backslash_count = character.bytes == "\\" ? backslash_count + 1 : 0;
    text += character.bytes;
  }
  return '"' + text + std::string(backslash_count, '\\') + '"';
}

// For cmd. The result is printable.
inline std::string quote_cmd_argument(const std::string& argument) {
  return is_all_printable(argument) ? quote_windows_argument(argument)
                                    : quote_posix_argument(argument);
}

using ArgumentQuoter = std::string (*)(const std::string& argument);

inline std::string join_arguments(const Command& command, ArgumentQuoter quote_argument) {
  std::string line;
  for (const std::string& argument : command)
    line += (line.empty() ? "" : " ") + quote_argument(argument);
  return line;
}

}  // namespace pots
