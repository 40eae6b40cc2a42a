#include "text/strings.hpp"

#include <gtest/gtest.h>

namespace pots {
namespace {

TEST(Strings, SplitKeepsEmptyPartsExceptAtEnd) {
  EXPECT_EQ(split_text("", ' '), Lines{});
  EXPECT_EQ(split_text(" a  b ", ' '), (Lines{"", "a", "", "b"}));
  EXPECT_EQ(split_lines("a\r\n\nb\rc"), (Lines{"a", "", "b\rc"}));
}

TEST(Strings, ReplaceAllSkipsItsOwnReplacements) {
  EXPECT_EQ(replace_all("a b a", "a", "aa"), "aa b aa");
  EXPECT_EQ(replace_all("abab", "ab", ""), "");
  EXPECT_EQ(replace_all("a", "", "x"), "a");
}

}  // namespace
}  // namespace pots
