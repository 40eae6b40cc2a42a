// Parses one puzzle from its lines, and rejects ambiguous input.
#pragma once

#include <cassert>
#include <stdexcept>
#include <string>

#include "core/transitions.hpp"
#include "input/comma_rule.hpp"
#include "input/line.hpp"
#include "text/stream.hpp"
#include "text/unexpected_token.hpp"

namespace pots {

constexpr LineNumber no_line = 0;  // for text that is not from a file

// what() is one line, such as: line 3: B must be an integer, found "x"
struct InputError : std::runtime_error {
  InputError(LineNumber line, const std::string& cause)
      : std::runtime_error(line == no_line ? cause
                                           : "line " + std::to_string(line) + ": " + cause) {}
};

class PuzzleParser {
 public:
  // Throws InputError.
  void parse_line(const Line& line, LineNumber line_number) {
    assert(!is_complete());
    if (line.fields().empty()) return;
    if (empty()) first_line_ = line_number;
    last_line_ = line_number;
    if (has_ambiguous_comma(line)) {
      throw_input_error(
          "a comma between digits may be a thousands or decimal separator; write A B C or A,B,C");
    }
    for (const Field& field : line.fields()) parse_field(field.token);
    if (has_empty_cell(line)) throw_input_error("a field is empty or missing, expected A B C");
  }

  bool empty() const { return field_count_ == 0; }
  bool is_complete() const { return field_count_ == puzzle_field_count; }

  // Throws InputError if a number is missing.
  Puzzle get_puzzle() const {
    if (!is_complete()) throw_input_error(get_field_name() + " is missing, expected A B C");
    return {numbers_[0], numbers_[1], numbers_[2]};
  }

 private:
  void parse_field(std::string_view token) {
    if (is_complete()) throw_token_error(token, describe_extra_token());
    std::optional<int> number = parse_number(token);  // const would slow a batch by 3% with GCC
    if (!number) throw_token_error(token, describe_format(token));
    if (*number < get_field_min_value() || *number > max_capacity)
      throw_token_error(token, describe_range());
    numbers_[field_count_++] = *number;
  }

  int get_field_min_value() const { return field_count_ < 2 ? min_capacity : min_target; }

  std::string get_field_name() const {
    assert(!is_complete());
    return {"ABC"[field_count_]};
  }

  std::string describe_extra_token() const {
    const std::string start_line =
        " (the puzzle began on line " + std::to_string(first_line_) + ")";
    return "C must be the last on its line" + (first_line_ == last_line_ ? "" : start_line);
  }

  std::string describe_format(std::string_view token) const {
    const bool is_negative = token.starts_with('-') && parse_number(token.substr(1));
    return get_field_name() + (is_negative ? " must not be negative" : " must be an integer");
  }

  std::string describe_range() const {
    return get_field_name() + " must be from " + std::to_string(get_field_min_value()) + " to " +
           std::to_string(max_capacity);
  }

  [[noreturn]] void throw_token_error(std::string_view token, const std::string& rule) const {
    throw_input_error(rule + ", found " + describe_token(token, TextSource::file));
  }

  [[noreturn]] void throw_input_error(const std::string& cause) const {
    throw InputError(last_line_, cause);
  }

  int numbers_[puzzle_field_count] = {};
  std::size_t field_count_ = 0;
  LineNumber first_line_ = no_line;
  LineNumber last_line_ = no_line;
};

}  // namespace pots
