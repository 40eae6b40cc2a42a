// String operations that the standard library lacks.
#pragma once

#include <algorithm>
#include <cctype>
#include <string>
#include <string_view>
#include <vector>

namespace pots {

// A trailing delimiter starts no further part, so empty text has none.
inline std::vector<std::string> split_text(std::string_view text, char delimiter) {
  std::vector<std::string> parts;
  while (!text.empty()) {
    parts.emplace_back(text.substr(0, text.find(delimiter)));
    text.remove_prefix(std::min(parts.back().size() + 1, text.size()));
  }
  return parts;
}

using Lines = std::vector<std::string>;

// A line ends in LF or CRLF.
inline Lines split_lines(std::string_view text) {
  Lines lines = split_text(text, '\n');
  for (std::string& line : lines) {
    if (line.ends_with('\r')) line.pop_back();
  }
  return lines;
}

// An empty `from` matches nothing.
inline std::string replace_all(std::string text, std::string_view from, std::string_view to) {
  for (std::size_t start = 0;
       !from.empty() && (start = text.find(from, start)) != std::string::npos; start += to.size())
    text.replace(start, from.size(), to);
  return text;
}

inline std::string to_lowercase(std::string text) {
  for (char& character : text) {
    character = static_cast<char>(std::tolower(static_cast<unsigned char>(character)));
  }
  return text;
}

}  // namespace pots
