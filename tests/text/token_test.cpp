#include "text/token.hpp"

#include <gtest/gtest.h>

namespace pots {
namespace {

TEST(ParseNumber, AcceptsDecimalWithOptionalPlus) {
  EXPECT_EQ(parse_number("0"), 0);
  EXPECT_EQ(parse_number("010"), 10);
  EXPECT_EQ(parse_number("+09"), 9);
}

TEST(ParseNumber, SaturatesOnOverflow) {
  EXPECT_EQ(parse_number("4294967299"), saturation_value);
  EXPECT_EQ(parse_number("18446744073709551619"), saturation_value);
}

TEST(ParseNumber, RejectsOtherFormats) {
  for (const char* token : {"", "+", "++1", "-1", "1+", "1.0", "1e3", "0x10", "1_000", "/", ":"}) {
    EXPECT_EQ(parse_number(token), std::nullopt) << token;
  }
}

TEST(ParseNumber, RejectsOversizedToken) {
  EXPECT_EQ(parse_number(std::string(63, '0') + "7"), 7);
  EXPECT_EQ(parse_number(std::string(64, '0') + "7"), std::nullopt);
}

}  // namespace
}  // namespace pots
