// Describes an unexpected token in an error message, with a hint on its encoding.
#pragma once

#include <algorithm>
#include <string>
#include <string_view>

#include "text/count.hpp"
#include "text/quote.hpp"
#include "text/token.hpp"

namespace pots {

inline bool is_ascii(std::string_view text) {
  return std::ranges::all_of(text, [](char byte) { return (byte & 0x80) == 0; });
}

// In ASCII text that is saved as UTF-16, exactly every second byte is NUL.
inline bool has_alternating_nul_bytes(std::string_view token) {
  const auto breaks_pattern = [](char first, char second) {
    return (first == '\0') == (second == '\0');
  };
  return token.size() > 1 && std::ranges::adjacent_find(token, breaks_pattern) == token.end();
}

// A user can retype a file or save it again, but not a program's piped output.
enum class TextSource { file, program };

// Quotes `token`, and adds the cause where the quoted text would not show it. "" stands for EOF.
inline std::string describe_token(std::string_view token, TextSource source) {
  const bool is_file = source == TextSource::file;
  const auto format_hint = [is_file](const char* hint) {
    return is_file ? std::string("; ") + hint : "";
  };
  if (token.empty()) return is_file ? "the end of the file" : "the end of the output";
  if (token.starts_with("\xFF\xFE") || token.starts_with("\xFE\xFF"))
    return "UTF-16 text" + format_hint("save it as UTF-8");
  const std::string quoted = quote_text(token);
  if (has_alternating_nul_bytes(token)) return quoted + format_hint("save it as UTF-8 text");
  if (token.find('\0') != std::string_view::npos) return quoted + ", which contains a NUL byte";
  if (token.size() > max_token_bytes)
    return quoted + ", which is over the limit of " + format_count(max_token_bytes, "byte");
  return quoted + (is_ascii(token) ? "" : format_hint("retype it in plain ASCII"));
}

}  // namespace pots
