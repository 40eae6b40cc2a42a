#include "input/line.hpp"

#include <gtest/gtest.h>

#include <format>

namespace pots {
namespace {

// Each field as [SEPARATORS|TOKEN].
std::string format_fields(const std::string& text, Line& line) {
  line.assign(text);
  std::string formatted;
  for (const Field& field : line.fields()) {
    formatted += std::format("[{}|{}]", field.separators, field.token);
  }
  return formatted;
}

TEST(Line, SplitsIntoFields) {
  Line line;
  EXPECT_EQ(format_fields("3, \"x\";;4,", line), "[|3][, \"|x][\";;|4]");
  EXPECT_EQ(line.text(), "3, \"x\";;4,");
}

TEST(Line, NormalizesMultibyteSeparators) {
  Line line;
  EXPECT_EQ(format_fields("\uFEFF3\uFF0C\u30005\t\u00A04\x1A", line), "[ |3][, |5][  |4]");
}

TEST(Line, TreatsPartialSeparatorAsToken) {
  Line line;
  EXPECT_EQ(format_fields("\xE3\u3000\xEF\xBC", line), "[|\xE3][ |\xEF\xBC]");
}

TEST(Line, DiscardsPreviousLine) {
  Line line;
  EXPECT_EQ(format_fields("1 2", line), "[|1][ |2]");
  EXPECT_EQ(format_fields(" ,", line), "");
}

}  // namespace
}  // namespace pots
