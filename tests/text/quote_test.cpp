#include "text/quote.hpp"

#include <gtest/gtest.h>

namespace pots {
namespace {

TEST(QuoteText, EscapesControlCharacters) {
  EXPECT_EQ(quote_text("a\x1B[2J\n\x7F\x9B"), R"("a\x1B[2J\x0A\x7F\x9B")");
  EXPECT_EQ(quote_text(R"("%s\)"), R"("\"%s\\")");
}

TEST(QuoteText, TruncatesBetweenEscapes) {
  EXPECT_EQ(quote_text("abcd", 4), R"("abcd")");
  EXPECT_EQ(quote_text("abcde", 4), R"("abcd...")");
  EXPECT_EQ(quote_text("ab\n", 4), R"("ab...")");
}

}  // namespace
}  // namespace pots
