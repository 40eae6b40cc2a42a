#include "process/encoding.hpp"

#include <gtest/gtest.h>

#include <string>
#include <vector>

namespace pots {
namespace {

TEST(Utf8, DecodesBoundsOfEachSize) {
  const std::vector<std::pair<std::string, char32_t>> characters = {
      {std::string(1, '\0'), 0}, {"\x7F", 0x7F},          {"\xC2\x80", 0x80},
      {"\u07FF", 0x7FF},         {"\u0800", 0x800},       {"\uFFFF", 0xFFFF},
      {"\U00010000", 0x10000},   {"\U0010FFFF", 0x10FFFF}};
  for (const auto& [text, code] : characters) {
    const CodePoint decoded = decode_character(text + "\x80").value();
    EXPECT_EQ(decoded.value, code);
    EXPECT_EQ(decoded.size, text.size());
  }
}

TEST(Utf8, RejectsInvalidSequences) {
  for (const char* text : {"\x80", "\xC2", "\xC2x", "\xE8\xAF", "\xC0\x9B", "\xE0\x9F\xBF",
                           "\xED\xA0\x80", "\xF4\x90\x80\x80", "\xF8\x90\x80\x80"}) {
    EXPECT_FALSE(decode_character(text)) << testing::PrintToString(text);
  }
}

}  // namespace
}  // namespace pots
