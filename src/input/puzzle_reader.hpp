// Reads a file's puzzles one at a time: read a line, split it into fields, and parse those.
#pragma once

#include <cstdio>
#include <optional>
#include <string_view>

#include "input/line.hpp"
#include "input/line_reader.hpp"
#include "input/puzzle_parser.hpp"

namespace pots {

inline void check_line_size(std::string_view text, LineNumber line) {
  if (text.size() <= max_line_bytes) return;
  throw InputError(line, "the line is over the limit of " + format_count(max_line_bytes, "byte") +
                             "; it starts " + quote_text(text));
}

class PuzzleReader {
 public:
  // `name` identifies the file in messages.
  PuzzleReader(std::FILE* file, const char* name, ReadMode mode) : lines_(file, name, mode) {}

  // Returns nullopt after the last puzzle. Throws InputError, also if there is no puzzle at all.
  std::optional<Puzzle> read_puzzle() {
    const bool is_first = lines_.line_number() == 0;
    PuzzleParser parser;
    while (const std::optional<std::string_view> text = lines_.read_line()) {
      check_line_size(*text, lines_.line_number());
      line_.assign(*text);
      parser.parse_line(line_, lines_.line_number());
      if (parser.is_complete()) break;
    }
    if (parser.empty() && is_first) throw InputError(1, "no puzzle, expected three numbers A B C");
    if (parser.empty()) return std::nullopt;
    return parser.get_puzzle();
  }

 private:
  LineReader lines_;
  Line line_;
};

}  // namespace pots
