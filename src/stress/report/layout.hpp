// Lays out the sections of a report: text is wrapped, and a long listing or trace is elided.
#pragma once

#include <string>

#include "answer/trace.hpp"
#include "process/characters.hpp"
#include "text/strings.hpp"

namespace pots {

constexpr std::size_t max_trace_steps = 10;
constexpr std::size_t max_section_rows = max_trace_steps + 2;  // with a heading and the start

// Printable rows of at most `width` bytes, as no character takes more columns than bytes. It breaks
// at a space, unless that would waste half of a row, and never inside a character.
inline Lines wrap_line(const std::string& line, std::size_t width) {
  Lines rows;
  std::string row;
  for (const Character character : split_characters(line)) {
    const std::string escaped = character.bytes == "\t" ? "  " : escape_character(character);
    row += escaped;
    if (row.size() <= width) continue;
    const std::size_t space = row.rfind(' ', width);
    const bool at_space = space != std::string::npos && space >= width / 2;
    const std::size_t end = at_space ? space : row.size() - escaped.size();
    rows.push_back(row.substr(0, end));
    row.erase(0, at_space ? end + 1 : end);
  }
  rows.push_back(row);
  return rows;
}

// Empty text takes no row.
inline std::string format_paragraph(const std::string& text) {
  std::string paragraph;
  for (const std::string& line : split_lines(text)) {
    for (const std::string& row : wrap_line(line, terminal_width)) paragraph += row + '\n';
  }
  return paragraph;
}

// Past max_section_rows, an ellipsis replaces the middle rows. A listing may be an excerpt itself,
// so only a trace counts them.
inline std::string format_section(Lines rows, bool is_trace) {
  if (rows.size() > max_section_rows) {
    const auto first = rows.begin() + max_section_rows / 2;
    const auto last = rows.end() - max_section_rows / 2;
    *first =
        is_trace ? "   ... " + format_count(last - first + 1, "more step") : "  ... omitted ...";
    rows.erase(first + 1, last + 1);
  }
  std::string text;
  for (const std::string& row : rows) text += row + '\n';
  return text;
}

// For untrusted text. The margin distinguishes it from the report's own.
inline std::string format_listing(const Lines& lines) {
  const std::string margin = "  | ";
  Lines rows;
  for (const std::string& line : lines) {
    for (const std::string& row : wrap_line(line, terminal_width - margin.size()))
      rows.push_back(margin + row);
  }
  return format_section(rows, /*is_trace=*/false);
}

inline std::string format_trace(const Puzzle& puzzle, const Answer& answer) {
  std::string text;
  Sink sink(text);
  write_trace_body(puzzle, answer, sink);
  sink.flush();
  return format_section(split_lines(text), /*is_trace=*/true);
}

}  // namespace pots
