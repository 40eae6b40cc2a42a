// Writes an answer in the judge's output format.
#pragma once

#include <array>
#include <cassert>
#include <charconv>

#include "answer/answer.hpp"
#include "answer/padded_string.hpp"
#include "answer/sink.hpp"

namespace pots {

// The result is indexed by Operation.
inline std::array<PaddedString, no_operation> pad_operation_names(std::string_view suffix) {
  const auto pad_name = [suffix](Operation operation) {
    return PaddedString(operation_names[operation], suffix);
  };
  return {pad_name(fill_1), pad_name(fill_2),   pad_name(drop_1),
          pad_name(drop_2), pad_name(pour_1_2), pad_name(pour_2_1)};
}

inline const auto operation_lines = pad_operation_names("\n");

inline char* write_count_line(char* text, StepCount step_count) {
  if (step_count == impossible) return PaddedString(impossible_token, "\n").copy_to(text);
  char* end = std::to_chars(text, text + PaddedString::width - 1, step_count).ptr;
  *end++ = '\n';
  return end;
}

inline void write_answer(const Answer& answer, Sink& sink) {
  assert(answer.step_count == impossible || std::ssize(answer.path) == answer.step_count);
  const Operation* const path = answer.path.data();
  const auto format_heading = [&answer](char* text) {
    return write_count_line(text, answer.step_count);
  };
  const auto format_step = [path](std::size_t step, char* text) {
    return operation_lines[path[step]].copy_to(text);
  };
  write_lines<PaddedString::width>(sink, format_heading, answer.path.size(), format_step);
}

}  // namespace pots
