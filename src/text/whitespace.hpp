// The definition of whitespace, shared by the puzzle parser and the checker.
#pragma once

#include <string_view>

namespace pots {

constexpr char ctrl_z = '\x1A';
constexpr std::size_t max_whitespace_bytes = 3;

constexpr std::string_view byte_order_mark = "\xEF\xBB\xBF";
constexpr std::string_view multibyte_whitespace[] = {
    "\xC2\xA0",      // no-break space
    "\xE3\x80\x80",  // ideographic space
    byte_order_mark,
};

// Printable ASCII, other than the space.
inline bool is_graphic_ascii(char character) { return character > ' ' && character <= '~'; }

// The size in bytes of the whitespace character that `text` starts with, or 0.
inline std::size_t get_whitespace_size(std::string_view text) {
  if (text.empty() || is_graphic_ascii(text[0])) return 0;
  if (text[0] == ' ' || (text[0] >= '\t' && text[0] <= '\r') || text[0] == ctrl_z) return 1;
  for (const std::string_view whitespace : multibyte_whitespace) {
    if (text.starts_with(whitespace)) return whitespace.size();
  }
  return 0;
}

}  // namespace pots
