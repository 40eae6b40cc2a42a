#include "answer/padded_string.hpp"

#include <gtest/gtest.h>

#include <string>

namespace pots {
namespace {

TEST(PaddedString, WritesExactlyItsWidth) {
  std::string text(18, '.');
  EXPECT_EQ(PaddedString("start").copy_to(text.data()), text.data() + 5);
  EXPECT_EQ(text, "start           ..");
}

TEST(PaddedString, AssertsOnOversizedText) {
#ifdef NDEBUG
  GTEST_SKIP() << "needs asserts";
#endif
  EXPECT_EQ(PaddedString("0123456789abcdef").size(), 16U);
  EXPECT_DEATH(PaddedString("0123456789abcdefg").size(), "size_ <= width");
}

}  // namespace
}  // namespace pots
