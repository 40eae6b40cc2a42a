#include "stress/report/layout.hpp"

#include <gtest/gtest.h>

namespace pots {
namespace {

std::string render_listing(const std::string& output) {
  return format_listing(split_lines(output));
}

std::string format_numbers(int first, int last, const std::string& margin = "") {
  std::string text;
  for (int number = first; number <= last; ++number) text += margin + std::to_string(number) + "\n";
  return text;
}

TEST(Layout, EscapesListingButKeepsQuotes) {
  EXPECT_EQ(render_listing("\x1B[2J\x9B\rPassed\r\n\n\tFile \"C:\\a\""),
            "  | \\x1B[2J\\x9B\\x0DPassed\n  | \n  |   File \"C:\\a\"\n");
}

TEST(Layout, ElidesListingOver12Rows) {
  EXPECT_EQ(render_listing(format_numbers(1, 12)), format_numbers(1, 12, "  | "));
  EXPECT_EQ(render_listing(format_numbers(1, 13)),
            format_numbers(1, 6, "  | ") + "  ... omitted ...\n" + format_numbers(9, 13, "  | "));
}

TEST(Layout, CountsWrappedRows) {
  EXPECT_EQ(split_lines(render_listing(std::string(5000, 'x'))).size(), 12U);
}

TEST(Layout, NeverElidesParagraph) {
  EXPECT_EQ(format_paragraph(format_numbers(1, 30)), format_numbers(1, 30));
}

TEST(Layout, ElidesTraceOver10Steps) {
  const Lines whole = split_lines(format_trace({1, 1, 1}, {10, Path(10, drop_1)}));
  ASSERT_EQ(whole.size(), 12U);
  for (std::size_t step = 1; step <= 10; ++step) EXPECT_EQ(std::stoul(whole[step + 1]), step);
  const Lines elided = split_lines(format_trace({1, 1, 1}, {11, Path(11, drop_1)}));
  ASSERT_EQ(elided.size(), 12U);
  EXPECT_EQ(std::stoi(elided[5]), 4);
  EXPECT_EQ(elided[6], "   ... 2 more steps");
  EXPECT_EQ(std::stoi(elided[7]), 7);
}

TEST(Layout, WrapsAtSpaceOrWidth) {
  EXPECT_EQ(wrap_line("aaa bbbb cc", 8), (Lines{"aaa bbbb", "cc"}));
  EXPECT_EQ(wrap_line("a bbbbbbbbbbbbbb", 8), (Lines{"a bbbbbb", "bbbbbbbb"}));
}

TEST(Layout, NeverWrapsInsideCharacter) {
  EXPECT_EQ(wrap_line("\u8BF7\u8F93\u5165\u6C34", 8), (Lines{"\u8BF7\u8F93", "\u5165\u6C34"}));
  EXPECT_EQ(wrap_line("abcde\x1B", 8), (Lines{"abcde", "\\x1B"}));
}

}  // namespace
}  // namespace pots
