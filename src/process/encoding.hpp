// The system's text encoding: UTF-8, or on Windows the user's ANSI code page.
#pragma once

#include <algorithm>
#include <cassert>
#include <filesystem>
#include <locale>
#include <optional>
#include <string>
#include <string_view>

#include "process/windows_api.hpp"

namespace pots {

struct CodePoint {
  char32_t value;
  std::size_t size;  // in bytes
};

#ifdef _WIN32

// Returns "" if `text` is not valid in the code page.
inline std::wstring decode_code_page(std::string_view text) {
  std::wstring wide(text.size(), L'\0');
  const int size = static_cast<int>(text.size());
  const int unit_count =
      MultiByteToWideChar(CP_ACP, MB_ERR_INVALID_CHARS, text.data(), size, wide.data(), size);
  wide.resize(static_cast<std::size_t>(unit_count));
  return wide;
}

inline std::optional<CodePoint> decode_character(std::string_view text) {
  assert(!text.empty());
  constexpr std::size_t max_size = 4;
  for (std::size_t size = 1; size <= std::min(text.size(), max_size); ++size) {
    const std::wstring wide = decode_code_page(text.substr(0, size));
    if (!wide.empty()) return CodePoint{wide[0], size};  // a lone surrogate is printable too
  }
  return std::nullopt;
}

// MinGW's own conversions assume UTF-8, and throw on a name in a Chinese code page.
inline std::filesystem::path decode_path(const std::string& text) { return decode_code_page(text); }

inline std::string encode_path(const std::filesystem::path& path) {
  std::string text(3 * path.native().size() + 1, '\0');
  WideCharToMultiByte(CP_ACP, 0, path.c_str(), -1, text.data(), static_cast<int>(text.size()),
                      nullptr, nullptr);
  return text.substr(0, text.find('\0'));
}

#else

// Returns nullopt unless `text` starts with a complete character in its shortest form.
inline std::optional<CodePoint> decode_character(std::string_view text) {
  using Decoder = std::codecvt<char32_t, char8_t, std::mbstate_t>;
  const auto* const begin = reinterpret_cast<const char8_t*>(text.data());
  const char8_t* end = begin;
  char32_t code = 0;
  char32_t* code_end = &code;
  std::mbstate_t state{};
  std::use_facet<Decoder>(std::locale::classic())
      .in(state, begin, begin + text.size(), end, &code, &code + 1, code_end);
  if (end == begin) return std::nullopt;
  return CodePoint{code, static_cast<std::size_t>(end - begin)};
}

inline std::filesystem::path decode_path(const std::string& text) { return text; }
inline std::string encode_path(const std::filesystem::path& path) { return path; }

#endif

}  // namespace pots
