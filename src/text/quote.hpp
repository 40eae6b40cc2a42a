// Escapes and quotes untrusted text for an error message.
#pragma once

#include <string>
#include <string_view>

namespace pots {

inline std::string escape_byte(char character) {
  if (character == '"' || character == '\\') return {'\\', character};
  if (character >= ' ' && character <= '~') return {character};
  const char* const hex_digits = "0123456789ABCDEF";
  const auto byte = static_cast<unsigned char>(character);
  return {'\\', 'x', hex_digits[byte / 16], hex_digits[byte % 16]};
}

// Puts `text` in double quotes. Past `max_width` columns, it is truncated with "...".
inline std::string quote_text(std::string_view text, std::size_t max_width = 24) {
  std::string quoted;
  for (const char character : text) {
    const std::string escaped = escape_byte(character);
    if (quoted.size() + escaped.size() > max_width) return '"' + quoted + "...\"";
    quoted += escaped;
  }
  return '"' + quoted + '"';
}

}  // namespace pots
