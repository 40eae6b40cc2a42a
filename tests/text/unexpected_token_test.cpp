#include "text/unexpected_token.hpp"

#include <gtest/gtest.h>

namespace pots {
namespace {

std::string describe_file_token(const std::string& text) {
  return describe_token(text, TextSource::file);
}

TEST(DescribeToken, AddsHintsForFiles) {
  EXPECT_EQ(describe_file_token("x"), R"("x")");
  EXPECT_EQ(describe_file_token(""), "the end of the file");
  EXPECT_EQ(describe_file_token(std::string(65, '0')),
            R"("000000000000000000000000...", which is over the limit of 64 bytes)");
  EXPECT_EQ(describe_file_token("\uFF13"), R"("\xEF\xBC\x93"; retype it in plain ASCII)");
  EXPECT_EQ(describe_file_token({'3', '\0'}), R"("3\x00"; save it as UTF-8 text)");
  EXPECT_EQ(describe_file_token("\xFE\xFF"), "UTF-16 text; save it as UTF-8");
}

TEST(DescribeToken, DoesNotBlameEncodingForStrayNulBytes) {
  EXPECT_EQ(describe_file_token({'\0'}), R"("\x00", which contains a NUL byte)");
  EXPECT_EQ(describe_file_token({'\0', '\0'}), R"("\x00\x00", which contains a NUL byte)");
  EXPECT_EQ(describe_file_token({'1', ')', '\0'}), R"x("1)\x00", which contains a NUL byte)x");
}

TEST(DescribeToken, OmitsHintsForProgramOutput) {
  EXPECT_EQ(describe_token("\uFF13", TextSource::program), R"("\xEF\xBC\x93")");
  EXPECT_EQ(describe_token(std::string{'3', '\0'}, TextSource::program), R"("3\x00")");
  EXPECT_EQ(describe_token("", TextSource::program), "the end of the output");
  EXPECT_EQ(describe_token("\xFE\xFF", TextSource::program), "UTF-16 text");
}

}  // namespace
}  // namespace pots
