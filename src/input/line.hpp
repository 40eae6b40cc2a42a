// One line of puzzle input, split into fields.
#pragma once

#include <algorithm>
#include <string>
#include <string_view>
#include <vector>

#include "text/whitespace.hpp"

namespace pots {

// A token and the normalized separators before it: spaces, commas, semicolons and quotes.
struct Field {
  std::string_view separators;
  std::string_view token;
};

inline bool is_delimiter(char character) { return character == ',' || character == ';'; }

inline bool is_separator(char character) {
  return character == ' ' || character == '"' || is_delimiter(character);
}

// Replaces each whitespace character with a space, and each fullwidth comma with a comma.
inline void normalize_separators(std::string& text) {
  constexpr std::string_view fullwidth_comma = "\xEF\xBC\x8C";
  for (std::size_t index = 0; index < text.size(); ++index) {
    if (text[index] == ' ' || is_graphic_ascii(text[index])) continue;
    const std::string_view rest = std::string_view(text).substr(index);
    if (get_whitespace_size(rest) > 0) {
      text.replace(index, get_whitespace_size(rest), 1, ' ');
    } else if (rest.starts_with(fullwidth_comma)) {
      text.replace(index, fullwidth_comma.size(), 1, ',');
    }
  }
}

// Reusing one Line for many lines avoids reallocation.
class Line {
 public:
  Line() = default;
  Line(const Line&) = delete;  // its fields point into its own text
  Line& operator=(const Line&) = delete;

  void assign(std::string_view text) {
    text_ = text;
    // Most lines have only digits and spaces, and need no more than splitting.
    const bool has_only_digits = std::ranges::all_of(
        text, [](char byte) { return byte == ' ' || (byte >= '0' && byte <= '9'); });
    if (!has_only_digits) normalize_separators(text_);
    has_delimiter_ = !has_only_digits && std::ranges::any_of(text_, is_delimiter);
    fields_.clear();
    const char* next = text_.data();
    const char* const end = next + text_.size();
    while (true) {
      const char* const start = next;
      while (next != end && is_separator(*next)) ++next;
      if (next == end) return;
      const char* const token = next;
      while (next != end && !is_separator(*next)) ++next;
      fields_.emplace_back(std::string_view(start, token), std::string_view(token, next));
    }
  }

  const std::string& text() const { return text_; }  // with normalized separators
  bool has_delimiter() const { return has_delimiter_; }
  const std::vector<Field>& fields() const { return fields_; }

 private:
  std::string text_;
  std::vector<Field> fields_;
  bool has_delimiter_ = false;
};

}  // namespace pots
