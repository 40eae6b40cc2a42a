#include "process/characters.hpp"

#include <gtest/gtest.h>

namespace pots {
namespace {

// Each character, and a bar after it.
std::string escape_each(const std::string& text) {
  std::string all;
  for (const Character character : split_characters(text)) all += escape_character(character) + "|";
  return all;
}

TEST(Characters, KeepsLettersOfAnyScript) {
  EXPECT_EQ(escape_each("a\"\\\u00E9\u8BF7\U00020000"), "a|\"|\\|\u00E9|\u8BF7|\U00020000|");
}

TEST(Characters, EscapesControlAndFormatCharacters) {
  EXPECT_EQ(escape_each("\x1B\x7F\xC2\x9B\uFEFF\u200B"),
            R"(\x1B|\x7F|\xC2\x9B|\xEF\xBB\xBF|\xE2\x80\x8B|)");
  EXPECT_FALSE(is_printable(0x202E));  // it reverses the text after it
}

TEST(Characters, EscapesEachInvalidByte) {
  EXPECT_EQ(escape_each("\xA0\x9B\xE8\xAF\x1B\xE8"), R"(\xA0|\x9B|\xE8|\xAF|\x1B|\xE8|)");
}

}  // namespace
}  // namespace pots
