// Splits a user's text into characters, and escapes those that are unsafe in a terminal.
#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "process/encoding.hpp"
#include "text/quote.hpp"

namespace pots {

struct Character {
  std::string_view bytes;
  bool is_printable;
};

// A control character could start an escape sequence, and a format character hide or reorder text.
inline bool is_printable(char32_t code) {
  const auto is_in_range = [code](char32_t first, char32_t last) {
    return first <= code && code <= last;
  };
  const bool is_control = code < ' ' || is_in_range(0x7F, 0x9F);
  const bool is_format = is_in_range(0x200B, 0x200F) || is_in_range(0x2028, 0x202E) ||
                         is_in_range(0x2060, 0x206F) || code == 0x061C || code == 0xFEFF;
  return !is_control && !is_format;
}

// The results point into `text`. An invalid byte becomes one unprintable character.
inline std::vector<Character> split_characters(std::string_view text) {
  std::vector<Character> characters;
  while (!text.empty()) {
    const std::optional<CodePoint> first = decode_character(text);
    const std::size_t size = first ? first->size : 1;
    characters.push_back({text.substr(0, size), first && is_printable(first->value)});
    text.remove_prefix(size);
  }
  return characters;
}

// The character itself if it is printable, or else its bytes in the form \x1B.
inline std::string escape_character(Character character) {
  if (character.is_printable) return std::string(character.bytes);
  std::string text;
  for (const char byte : character.bytes) text += escape_byte(byte);
  return text;
}

}  // namespace pots
