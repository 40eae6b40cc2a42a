// The operands of pots, which are read as one line of input.
#pragma once

#include <algorithm>
#include <cassert>
#include <string>
#include <vector>

#include "input/puzzle_reader.hpp"
#include "text/arguments.hpp"
#include "text/count.hpp"

namespace pots {

inline UsageError make_operand_count_error(const Line& line, const std::string& first_operand) {
  const std::vector<Field>& fields = line.fields();
  const std::string prefix = "expected A B C, found ";
  if (!fields.empty() && std::ranges::none_of(fields, is_number)) {
    return UsageError(prefix + quote_text(first_operand) + "; redirect a file to stdin with <");
  }
  const bool are_all_numbers = std::ranges::all_of(fields, is_number);
  return UsageError(prefix + format_count(fields.size(), are_all_numbers ? "number" : "token"));
}

// Throws UsageError if their number is wrong, and InputError for any other error.
inline Puzzle parse_operands(const std::vector<std::string>& operands) {
  assert(!operands.empty());
  std::string text = operands[0];
  for (std::size_t index = 1; index < operands.size(); ++index) text += ' ' + operands[index];
  Line line;
  line.assign(text);
  if (operands.size() != puzzle_field_count && line.fields().size() != puzzle_field_count) {
    throw make_operand_count_error(line, operands[0]);
  }
  check_line_size(text, no_line);
  PuzzleParser parser;
  parser.parse_line(line, no_line);
  return parser.get_puzzle();
}

}  // namespace pots
