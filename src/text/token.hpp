// The size limit of a token, and its value as a number.
#pragma once

#include <algorithm>
#include <charconv>
#include <optional>
#include <string_view>

namespace pots {

constexpr std::size_t max_token_bytes = 64;
constexpr int saturation_value = 100'000'000;  // above every limit; larger numbers parse as this

// Accepts decimal digits with an optional +.
inline std::optional<int> parse_number(std::string_view token) {
  if (token.size() > max_token_bytes) return std::nullopt;
  if (token.starts_with('+')) token.remove_prefix(1);
  const char* const begin = token.data();
  const char* const end = begin + token.size();
  unsigned number = saturation_value;  // from_chars leaves it unchanged on overflow
  if (token.empty() || std::from_chars(begin, end, number).ptr != end) return std::nullopt;
  return static_cast<int>(std::min<unsigned>(number, saturation_value));
}

}  // namespace pots
